/* contexts.m: each core and each handler has its own pools, hand-off and caught exceptions. */
#include "race.h"

@interface ContextFactory : NSObject
@end
@implementation ContextFactory
+ (Counted *)fresh:(long)number
{
    return [[Counted alloc] initWithNumber:number];
}
@end

static void use_pools_and_returns(long mark)
{
    __weak Counted *weak;
    @autoreleasepool {
        __autoreleasing Counted *pooled = [ContextFactory fresh:mark];
        weak = pooled;
        for (long i = 0; i < 20; i++)
            CHECK([ContextFactory fresh:mark + i].number == mark + i);
        CHECK(weak.number == mark);
    }
    CHECK(weak == nil);
}

static void throw_and_rethrow(long mark)
{
    @try {
        @try {
            @throw [ContextFactory fresh:mark];
        } @catch (id caught) {
            @throw;
        }
    } @catch (Counted *caught) {
        CHECK(caught.number == mark);
    }
}

BALANCED_TEST(contexts_of_cores_do_not_mix)
{
    race(^(unsigned core, unsigned round) {
        use_pools_and_returns(core * 100L);
        if (round % 32 == 0)
            throw_and_rethrow(core);
    });
}

BALANCED_TEST(contexts_of_a_handler_and_the_interrupted_code_do_not_mix)
{
    race_with_handler(100, ^(BOOL in_handler, unsigned round) {
        use_pools_and_returns(round + in_handler * 1000000);
    });
    race_with_handler(20, ^(BOOL in_handler, unsigned round) {
        throw_and_rethrow(round + in_handler * 1000000);
    });
}

static void autorelease_with_no_pool(void *unused)
{
    (void)unused;
    autorelease_counted([Traced class], 1);
    trace("end");
}

BALANCED_TEST(contexts_release_what_had_no_pool_when_they_end)
{
    CHECK_EQ(cpu_start(1, autorelease_with_no_pool, NULL), 0);
    cpu_join(1);
    CHECK_TRACE("end 1");

    autorelease_counted([Traced class], 2);
    in_handler(^{
        autorelease_with_no_pool(NULL);
    });
    CHECK_TRACE("end 1");
}

TEST_FATAL(contexts_exception_at_the_edge_of_a_handler_is_uncaught, "uncaught exception")
{
    thrown_by(^{
        in_handler(^{
            @throw [Counted new];
        });
    });
}

TEST_FATAL(contexts_handler_cannot_pop_the_interrupted_pool, "invalid autorelease pool token")
{
    void *token = objc_autoreleasePoolPush();
    in_handler(^{
        objc_autoreleasePoolPop(token);
    });
}
