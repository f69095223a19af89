/* captures.m: what blocks and __block variables keep alive under ARC. */
#include "../support/support.h"

typedef long (^Getter)(void);

@interface CapturesHolder : Counted
@property (atomic, copy) Getter getter;
@end
@implementation CapturesHolder
@end

static Getter counter_from(long start)
{
    __block Counted *current = [[Traced alloc] initWithNumber:start];
    return ^{
        current = [[Traced alloc] initWithNumber:current.number + 1];
        return current.number;
    };
}

BALANCED_TEST(captures_outlive_their_frame)
{
    @autoreleasepool {
        Getter tens = counter_from(10), twenties = counter_from(20);
        CHECK_EQ(tens(), 11);
        CHECK_EQ(twenties(), 21);
        CHECK_EQ(tens(), 12);
        CHECK_TRACE("10 20 11");
    }
}

BALANCED_TEST(captures_that_are_weak_break_a_cycle)
{
    Getter getter;
    @autoreleasepool {
        CapturesHolder *holder = [[CapturesHolder alloc] initWithNumber:3];
        __weak CapturesHolder *weak = holder;
        __block __weak CapturesHolder *shared_weak = holder;
        holder.getter = ^{
            return weak.number + shared_weak.number;
        };
        getter = holder.getter;
        CHECK_EQ(getter(), 6);
        keep_until_here(holder);
    }
    CHECK_EQ(getter(), 0);
}

BALANCED_TEST(captures_may_include_the_block_itself)
{
    Counted *one = [[Counted alloc] initWithNumber:1];
    __block long (^factorial)(long) = ^(long n) {
        return n == 0 ? one.number : n * factorial(n - 1);
    };
    CHECK_EQ(factorial(5), 120);
    factorial = nil;
}

static long call_without_escape(__attribute__((noescape)) Getter getter)
{
    keep_until_here([getter self]);
    return getter();
}

BALANCED_TEST(captures_of_a_block_that_does_not_escape)
{
    Counted *obj = [[Counted alloc] initWithNumber:4];
    long result = call_without_escape(^{
        return obj.number;
    });
    CHECK_EQ(result, 4);
}

BALANCED_TEST(captures_are_released_when_an_exception_passes)
{
    id thrown = thrown_by(^{
        __block Counted *shared = [[Traced alloc] initWithNumber:1];
        CapturesHolder *holder = [CapturesHolder new];
        holder.getter = ^{
            return shared.number;
        };
        @throw [NSObject class];
    });
    CHECK_EQ(thrown, [NSObject class]);
    CHECK_TRACE("1");
}
