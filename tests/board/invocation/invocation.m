/* invocation.m: building an NSInvocation, sending it, and what it owns. */
#include "raises.h"

#include <objc/runtime.h>

struct InvBig {
    long words[5];
};

@interface InvWorker : NSObject
@property long base;
@end

@implementation InvWorker
- (long)add:(signed char)small to:(short)medium
{
    return _base + small + medium;
}
+ (double)half:(float)number
{
    return number / 2;
}
- (struct InvBig)bump:(struct InvBig)big
{
    *(volatile long *)&big.words[4] += 1; /* in the caller's copy */
    return big;
}
- (int)second:(int[8])array
{
    return array[1];
}
- (id)object:(id)object text:(const char *)text block:(int (^)(void))block
{
    _base = (long)strlen(text) + block();
    return object;
}
- (id)fresh
{
    return [NSObject new];
}
- (void)fail:(id)thrown a:(struct InvBig)a b:(__int128)b c:(__int128)c d:(__int128)d
{
    if (a.words[0] + b + c + d == 0)
        @throw thrown;
}
@end

static NSInvocation *invocation_of(id target, SEL selector)
{
    NSMethodSignature *signature = [target methodSignatureForSelector:selector];
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    invocation.target = target;
    invocation.selector = selector;
    return invocation;
}

static long long_result(NSInvocation *invocation)
{
    long result;
    [invocation getReturnValue:&result];
    return result;
}

TEST(invocation_is_built_changed_and_retargeted)
{
    @autoreleasepool {
        InvWorker *first = [InvWorker new], *second = [InvWorker new];
        second.base = 1000;
        NSInvocation *invocation = invocation_of(first, @selector(add:to:));
        CHECK(invocation.target == first && invocation.selector == @selector(add:to:));
        CHECK_EQ(invocation.methodSignature.numberOfArguments, 4);
        CHECK_EQ(long_result(invocation), 0);

        [invocation setArgument:&(signed char){-3} atIndex:2];
        [invocation setArgument:&(short){-300} atIndex:3];
        [invocation invoke];
        CHECK_EQ(long_result(invocation), -303);
        [invocation invokeWithTarget:second];
        CHECK_EQ(long_result(invocation), 697);

        short read[2] = {0, 77};
        [invocation getArgument:read atIndex:3];
        CHECK(read[0] == -300 && read[1] == 77);
        [invocation setArgument:&(long){5} atIndex:-1];
        CHECK_EQ(long_result(invocation), 5);

        invocation.selector = @selector(base);
        [invocation invoke];
        CHECK_EQ(long_result(invocation), 1000);
        [invocation invokeUsingIMP:[first methodForSelector:@selector(add:to:)]];
        CHECK_EQ(long_result(invocation), 697);
        [invocation invokeWithTarget:nil];
        CHECK_EQ(long_result(invocation), 0);
    }
}

TEST(invocation_sends_to_a_class)
{
    @autoreleasepool {
        NSInvocation *invocation = invocation_of([InvWorker class], @selector(half:));
        [invocation setArgument:&(float){5} atIndex:2];
        [invocation invoke];
        double result;
        [invocation getReturnValue:&result];
        CHECK(result == 2.5);
    }
}

TEST(invocation_passes_an_array_as_a_pointer)
{
    @autoreleasepool {
        InvWorker *worker = [InvWorker new];
        NSInvocation *invocation = invocation_of(worker, @selector(second:));
        int array[8] = {10, 20}, *pointer = array, result;
        [invocation setArgument:(void *)&pointer atIndex:2];
        [invocation invokeWithTarget:worker];
        [invocation getReturnValue:&result];
        CHECK_EQ(result, 20);
    }
}

TEST(invocation_keeps_a_struct_from_the_callee)
{
    @autoreleasepool {
        InvWorker *worker = [InvWorker new];
        NSInvocation *invocation = invocation_of(worker, @selector(bump:));
        struct InvBig big = {{1, 2, 3, 4, 5}};
        [invocation setArgument:&big atIndex:2];
        [invocation invoke];
        [invocation invokeWithTarget:worker];
        [invocation getReturnValue:&big];
        CHECK_EQ(big.words[4], 6);
        [invocation invokeWithTarget:nil];
        [invocation getReturnValue:&big];
        CHECK_EQ(big.words[4], 0);
    }
}

TEST(invocation_calls_a_block)
{
    @autoreleasepool {
        long captured = 40;
        NSInvocation *invocation = [NSInvocation
            invocationWithMethodSignature:[NSMethodSignature signatureWithObjCTypes:"q12@?0i8"]];
        [invocation setArgument:&(int){2} atIndex:1];
        [invocation invokeWithTarget:^(int number) {
            return captured + number;
        }];
        CHECK_EQ(long_result(invocation), 42);
        CHECK_RAISES("no selector", (void)invocation.selector);
    }
}

TEST(invocation_names_misuse)
{
    @autoreleasepool {
        InvWorker *worker = [InvWorker new];
        NSInvocation *invocation = invocation_of(worker, @selector(base));
        CHECK_RAISES("-[NSInvocation getArgument:atIndex:]: index (2) out of bounds [-1, 1]",
                     [invocation getArgument:&(long){0} atIndex:2]);
        CHECK_RAISES("index (-2) out of bounds", [invocation setArgument:&(long){0} atIndex:-2]);
        CHECK_RAISES("NULL address", [invocation getReturnValue:NULL]);
        CHECK_RAISES("no function", [invocation invokeUsingIMP:NULL]);
        invocation.selector = NULL;
        CHECK_RAISES("no selector to send", [invocation invokeWithTarget:worker]);
        CHECK_RAISES("cannot be nil", [NSInvocation invocationWithMethodSignature:nil]);
        CHECK_RAISES("use +invocationWithMethodSignature:", (void)[NSInvocation new]);
        NSMethodSignature *plain = [NSMethodSignature signatureWithObjCTypes:"vd"];
        CHECK_RAISES("no target", [[NSInvocation invocationWithMethodSignature:plain] invoke]);
    }
}

TEST(invocation_owns_nothing_until_asked)
{
    __weak id weak_worker;
    NSInvocation *invocation;
    @autoreleasepool {
        InvWorker *worker = [InvWorker new];
        weak_worker = worker;
        invocation = invocation_of(worker, @selector(base));
    }
    CHECK(!weak_worker && !invocation.argumentsRetained);
}

static void set_owned_arguments(NSInvocation *invocation, id object, bool retain_first)
{
    char text[] = "four", *pointer = text;
    volatile int hundred = 100;
    int captured = hundred;
    __unsafe_unretained id unretained = object;
    __unsafe_unretained int (^on_stack)(void) = ^{
        return captured;
    };
    if (retain_first)
        [invocation retainArguments];
    [invocation setArgument:(void *)&unretained atIndex:2];
    [invocation setArgument:(void *)&pointer atIndex:3];
    [invocation setArgument:(void *)&on_stack atIndex:4];
    [invocation retainArguments];

    void *kept;
    [invocation getArgument:(void *)&kept atIndex:4];
    CHECK(kept != (__bridge void *)on_stack);
    [invocation getArgument:(void *)&kept atIndex:3];
    CHECK(kept != text);
}

TEST(invocation_retains_objects_and_copies_strings_and_blocks)
{
    for (int retain_first = 0; retain_first <= 1; retain_first++) {
        __weak InvWorker *weak_worker;
        __weak id weak_object;
        @autoreleasepool {
            __attribute__((objc_precise_lifetime)) NSInvocation *invocation;
            @autoreleasepool {
                __attribute__((objc_precise_lifetime)) InvWorker *worker = [InvWorker new];
                __attribute__((objc_precise_lifetime)) id object = [NSObject new];
                weak_worker = worker;
                weak_object = object;
                invocation = invocation_of(worker, @selector(object:text:block:));
                set_owned_arguments(invocation, object, retain_first);
            }
            CHECK(invocation.argumentsRetained && weak_worker && weak_object);
            [invocation invoke];
            CHECK_EQ(weak_worker.base, 104);
        }
        CHECK(!weak_worker && !weak_object);
    }
}

TEST(invocation_copies_an_object_in_the_place_of_a_block)
{
    @autoreleasepool {
        NSMutableString *stand_in = [@"any block" mutableCopy];
        NSInvocation *invocation = [NSInvocation
            invocationWithMethodSignature:[NSMethodSignature signatureWithObjCTypes:"v@:@?"]];
        [invocation setArgument:(void *)&stand_in atIndex:2];
        [invocation retainArguments];
        [stand_in setString:@""];
        __unsafe_unretained id kept;
        [invocation getArgument:(void *)&kept atIndex:2];
        CHECK([kept isEqual:@"any block"]);
    }
}

static id object_result(NSInvocation *invocation)
{
    __unsafe_unretained id result;
    [invocation getReturnValue:(void *)&result];
    return result;
}

TEST(invocation_retains_its_result_and_drops_what_is_replaced)
{
    __weak id first_result, second_result, first_target;
    @autoreleasepool {
        __attribute__((objc_precise_lifetime)) NSInvocation *invocation;
        @autoreleasepool {
            __attribute__((objc_precise_lifetime)) InvWorker *worker = [InvWorker new];
            first_target = worker;
            invocation = invocation_of(worker, @selector(fresh));
            [invocation retainArguments];
            [invocation invoke];
            first_result = object_result(invocation);
        }
        @autoreleasepool {
            CHECK(first_result && first_target);
            [invocation invokeWithTarget:[InvWorker new]];
            second_result = object_result(invocation);
        }
        CHECK(!first_result && !first_target && second_result);
    }
    CHECK(!second_result);
}

TEST(invocation_lets_an_exception_through)
{
    __weak id weak_invocation, weak_thrown;
    @autoreleasepool {
        __attribute__((objc_precise_lifetime)) id thrown = [NSObject new], worker = [InvWorker new];
        NSInvocation *invocation = invocation_of(worker, @selector(fail:a:b:c:d:));
        weak_invocation = invocation;
        weak_thrown = thrown;
        [invocation setArgument:(void *)&thrown atIndex:2];
        [invocation retainArguments];
        int caught = 0;
        for (int i = 0; i < 2; i++) {
            @try {
                [invocation invoke];
            } @catch (id exception) {
                caught += exception == thrown;
            }
        }
        CHECK_EQ(caught, 2);
    }
    CHECK(!weak_invocation && !weak_thrown);
}
