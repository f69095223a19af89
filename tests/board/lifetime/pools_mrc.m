/* pools_mrc.m: autorelease pools. */
#include "../support/support.h"

/* Several pages' worth. */
enum { MANY = 3000 };

static void autorelease_traced(long number) { autorelease_counted([Traced class], number); }

BALANCED_TEST(pools_release_in_reverse_order)
{
    @autoreleasepool {
        autorelease_traced(1);
        @autoreleasepool {
            autorelease_traced(2);
            autorelease_traced(3);
        }
        CHECK_TRACE("3 2");
        @autoreleasepool {
        }
        autorelease_traced(4);
        CHECK_TRACE("");
    }
    CHECK_TRACE("4 1");
}

BALANCED_TEST(pools_release_once_for_each_autorelease)
{
    Counted *obj = [Counted new];
    @autoreleasepool {
        for (int i = 0; i < MANY; i++)
            objc_retainAutorelease(obj);
        CHECK_EQ([obj retainCount], MANY + 1);
    }
    CHECK_EQ([obj retainCount], 1);
    [obj release];
}

BALANCED_TEST(pools_inside_a_popped_pool_are_popped)
{
    void *outer = objc_autoreleasePoolPush();
    autorelease_traced(1);
    objc_autoreleasePoolPush();
    objc_autoreleasePoolPush();
    autorelease_traced(2);
    objc_autoreleasePoolPop(outer);
    CHECK_TRACE("2 1");
}

BALANCED_TEST(pools_may_begin_anywhere_in_a_page)
{
    static void *tokens[MANY];
    long before = counted_live();
    for (int i = 0; i < MANY; i++) {
        tokens[i] = objc_autoreleasePoolPush();
        autorelease_counted([Counted class], i);
        autorelease_counted([Counted class], i);
    }
    for (long i = MANY - 1; i >= 0; i--) {
        objc_autoreleasePoolPop(tokens[i]);
        CHECK_EQ(counted_live(), before + 2 * i);
    }
}

static void autorelease_a_spawner(int generations)
{
    Dying *obj = [[Dying new] autorelease];
    obj.lastWords = ^(Dying *dying) {
        (void)dying;
        for (int i = 0; i < MANY / 4; i++)
            autorelease_counted([Counted class], i);
        @autoreleasepool {
            autorelease_counted([Counted class], 0);
        }
        if (generations > 1)
            autorelease_a_spawner(generations - 1);
    };
}

BALANCED_TEST(pools_take_what_dealloc_autoreleases_during_the_pop)
{
    long before = counted_live();
    @autoreleasepool {
        autorelease_a_spawner(3);
        autorelease_a_spawner(1);
    }
    CHECK_EQ(counted_live(), before);
}

BALANCED_TEST(pools_left_by_an_exception_are_not_popped)
{
    @autoreleasepool {
        @try {
            @autoreleasepool {
                autorelease_traced(1);
                @throw [NSObject class];
            }
        } @catch (id thrown) {
            trace("caught");
        }
        trace("after");
    }
    CHECK_TRACE("caught after 1");
}

TEST_FATAL(pools_pop_of_a_made_up_token, "invalid autorelease pool token")
{
    id not_a_pool[2] = {nil};
    objc_autoreleasePoolPush();
    objc_autoreleasePoolPop(not_a_pool);
}

TEST_FATAL(pools_pop_of_a_pool_already_popped, "invalid autorelease pool token")
{
    objc_autoreleasePoolPush();
    void *outer = objc_autoreleasePoolPush();
    autorelease_traced(1);
    void *inner = objc_autoreleasePoolPush();
    objc_autoreleasePoolPop(outer);
    objc_autoreleasePoolPop(inner);
}

TEST_FATAL(pools_pop_of_a_token_whose_place_an_object_took, "invalid autorelease pool token")
{
    objc_autoreleasePoolPush();
    autorelease_traced(1);
    void *token = objc_autoreleasePoolPush();
    objc_autoreleasePoolPop(token);
    autorelease_traced(2);
    objc_autoreleasePoolPop(token);
}
