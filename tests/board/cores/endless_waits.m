/* endless_waits.m: a wait that could never end stops the program and says so. */
#include "race.h"

static atomic_int stage;

@interface WaitInterrupted : Counted
@end
@implementation WaitInterrupted
+ (void)initialize
{
    in_handler(^{
        [WaitInterrupted new];
    });
}
@end

TEST_FATAL(wait_in_a_handler_for_an_interrupted_initialize, "deadlock") { [WaitInterrupted new]; }

TEST_FATAL(wait_in_a_handler_names_the_class, "WaitInterrupted") { [WaitInterrupted new]; }

static void lock_briefly(id obj)
{
    @synchronized(obj) {
        stage++;
    }
}

TEST_FATAL(wait_in_a_handler_for_an_interrupted_lock, "deadlock")
{
    id obj = [Counted new];
    @synchronized(obj) {
        in_handler(^{
            lock_briefly(obj);
        });
    }
}

/* Core 0 holds one lock, core 1 holds another and wants the first, core 0's handler the second. */
static void wait_through_another_core(BOOL handler_waits_last)
{
    id first = [Counted new], second = [Counted new];
    on_every_core(^(unsigned core) {
        if (core > 1)
            return;
        @synchronized(core == 0 ? first : second) {
            stage++;
            wait_for(&stage, 2);
            if (handler_waits_last == (core == 0))
                give_other_cores_time();
            if (core == 1) {
                lock_briefly(first);
                return;
            }
            in_handler(^{
                lock_briefly(second);
            });
        }
    });
}

TEST_FATAL(wait_in_a_handler_through_a_waiting_core, "deadlock") { wait_through_another_core(YES); }

TEST_FATAL(wait_for_a_core_whose_handler_waits, "deadlock") { wait_through_another_core(NO); }

@interface WaitMutual : Counted
@end
SUBCLASS(WaitEven, WaitMutual)
SUBCLASS(WaitOdd, WaitMutual)
@implementation WaitMutual
+ (void)initialize
{
    if (self == [WaitMutual class])
        return;
    stage++;
    wait_for(&stage, 2);
    [WaitEven new];
    [WaitOdd new];
}
@end

TEST_FATAL(wait_of_two_cores_for_each_others_initialize, "deadlock")
{
    on_every_core(^(unsigned core) {
        [objc_getClass(core % 2 ? "WaitOdd" : "WaitEven") new];
    });
}
