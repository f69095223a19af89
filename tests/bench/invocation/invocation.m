/* invocation.m: counts forwarded and built invocations. Prints name=instructions lines. */
#import <Foundation/Foundation.h>

#include <kernel/kernel.h>

enum { ROUNDS = 1000, MORE_THAN_ARE_CACHED = 100 };

struct Rect {
    double x, y, width, height;
};
struct Page {
    char bytes[4096];
};

@interface Target : NSObject
@end

@implementation Target
- (long)next:(long)number
{
    return number + 1;
}
- (struct Rect)rect:(struct Rect)a
                  b:(struct Rect)b
                  c:(struct Rect)c
                  d:(long)d
                  e:(__int128)e
                  f:(__int128)f
{
    return d + e + f ? a : (b.x ? b : c);
}
- (char)first:(struct Page)page
{
    return page.bytes[0];
}
@end

@interface Relay : NSProxy {
  @public
    id target;
}
@end

@implementation Relay
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    return [target methodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation
{
    [invocation invokeWithTarget:target];
}
@end

@interface Sink : NSObject {
  @public
    NSMethodSignature *signature;
}
@end

@implementation Sink
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    return signature;
}
- (void)forwardInvocation:(NSInvocation *)invocation
{
}
@end

/* After one round that is not counted; draining the pool is counted. */
static void count(const char *name, void (^operation)(void))
{
    @autoreleasepool {
        operation();
    }
    uint64_t start = cpu_cycles();
    @autoreleasepool {
        for (int i = 0; i < ROUNDS; i++)
            operation();
    }
    printf("%s=%.1f\n", name, (double)(cpu_cycles() - start) / ROUNDS);
}

static NSInvocation *build(Target *target, long number)
{
    NSMethodSignature *signature = [target methodSignatureForSelector:@selector(next:)];
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    invocation.target = target;
    invocation.selector = @selector(next:);
    [invocation setArgument:&number atIndex:2];
    return invocation;
}

static void invoke_and_check(NSInvocation *invocation)
{
    long result;
    [invocation invoke];
    [invocation getReturnValue:&result];
    assert(result == 2);
}

int main(void)
{
    static const struct Page page = {{1}};
    const struct Rect rect = {1, 2, 3, 4};
    Target *target = [Target new];
    Relay *relay = [Relay alloc];
    relay->target = target;
    Sink *sink = [Sink new];
    sink->signature = [target methodSignatureForSelector:@selector(next:)];
    NSInvocation *kept = build(target, 1);

    count("forward_to_empty_handler", ^{
        assert([(id)sink next:1] == 0);
    });
    count("forward_through_proxy", ^{
        assert([(id)relay next:1] == 2);
    });
    count("forward_spilled_arguments", ^{
        assert([(id)relay rect:rect b:rect c:rect d:1 e:2 f:3].height == 4);
    });
    count("forward_4_KiB_struct", ^{
        assert([(id)relay first:page] == 1);
    });
    count("build_and_invoke", ^{
        invoke_and_check(build(target, 1));
    });
    count("invoke_again", ^{
        invoke_and_check(kept);
    });
    count("signature_cached", ^{
        assert([NSMethodSignature signatureWithObjCTypes:"q24@0:8q16"]);
    });

    for (int i = 1; i <= MORE_THAN_ARE_CACHED; i++) {
        char types[32];
        snprintf(types, sizeof types, "{S=[%dc]}@:", i);
        [NSMethodSignature signatureWithObjCTypes:types];
    }
    count("signature_parsed", ^{
        assert([NSMethodSignature signatureWithObjCTypes:"Q24@0:8Q16"]);
    });
    return 0;
}
