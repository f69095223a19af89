/* handoff_mrc.m: the return-value hand-off keeps counts right however its two halves are paired. */
#include "../support/support.h"

static id returned(long number)
{
    return objc_autoreleaseReturnValue([[Traced alloc] initWithNumber:number]);
}

BALANCED_TEST(handoff_gives_the_caller_one_reference)
{
    id first, second;
    @autoreleasepool {
        first = objc_retainAutoreleasedReturnValue(returned(1));
        second = objc_claimAutoreleasedReturnValue(returned(2));
        CHECK(objc_unsafeClaimAutoreleasedReturnValue(returned(3)));
    }
    CHECK_TRACE("3");
    [first release];
    [second release];
    CHECK_TRACE("1 2");
}

BALANCED_TEST(handoff_unclaimed_belongs_to_the_pool_of_the_time)
{
    @autoreleasepool {
        returned(1);
        @autoreleasepool {
            returned(2);
            returned(3);
            autorelease_counted([Traced class], 4);
            returned(5);
        }
        CHECK_TRACE("5 4 3 2");
    }
    CHECK_TRACE("1");
}

/* As when a function parks one object, then tail-calls another that returns a second. */
BALANCED_TEST(handoff_does_not_claim_a_different_object)
{
    Counted *other = [[Counted new] autorelease];
    @autoreleasepool {
        returned(1);
        CHECK_EQ(objc_retainAutoreleasedReturnValue(other), other);
        CHECK_EQ([other retainCount], 2);
        returned(2);
        CHECK_EQ(objc_unsafeClaimAutoreleasedReturnValue(other), other);
        CHECK_EQ([other retainCount], 2);
        CHECK_TRACE("");
    }
    CHECK_TRACE("2 1");
    [other release];
}

/* Code without ARC relies on the pool's reference, long after the return that gave it. */
BALANCED_TEST(handoff_unclaimed_is_not_taken_by_a_later_claim)
{
    @autoreleasepool {
        id obj = returned(1);
        CHECK_EQ([obj number], 1);
        objc_release(objc_retainAutoreleasedReturnValue([obj self]));
        CHECK_TRACE("");
    }
    CHECK_TRACE("1");
}

BALANCED_TEST(handoff_is_claimed_only_once)
{
    id obj;
    @autoreleasepool {
        obj = objc_retainAutoreleasedReturnValue(returned(1));
        objc_retainAutoreleasedReturnValue(obj);
        objc_retainAutoreleaseReturnValue(obj);
    }
    CHECK_EQ([obj retainCount], 2);
    [obj release];
    [obj release];
}

BALANCED_TEST(handoff_left_by_a_dealloc_is_released_by_the_same_pop)
{
    @autoreleasepool {
        Dying *obj = [[Dying new] autorelease];
        obj.lastWords = ^(Dying *dying) {
            (void)dying;
            returned(1);
        };
    }
    CHECK_TRACE("1");
}
