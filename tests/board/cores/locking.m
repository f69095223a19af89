/* locking.m: @synchronized between cores, and in handlers. */
#include "race.h"
#include <objc/objc-sync.h>

BALANCED_TEST(locking_excludes_other_cores)
{
    enum { LOCKS = 2 };
    Counted *first = [Counted new], *second = [Counted new];
    __block atomic_long entries = 0;
    race(^(unsigned core, unsigned round) {
        Counted *obj = (core + round) % LOCKS ? first : second;
        @synchronized(obj) {
            long seen = obj.number;
            @synchronized(obj) {
                entries++;
            }
            if (round % 16 == 1)
                nap();
            obj.number = seen + 1;
        }
    });
    CHECK_EQ(first.number + second.number, entries);
}

BALANCED_TEST(locking_distinct_objects_never_blocks)
{
    enum { EACH = 100 };
    __block atomic_int holding = 0;
    on_every_core(^(unsigned core) {
        (void)core;
        Counted *objects[EACH];
        for (int i = 0; i < EACH; i++)
            objc_sync_enter(objects[i] = [Counted new]);
        holding++;
        wait_for(&holding, MAX_CORES);
        for (int i = 0; i < EACH; i++)
            CHECK(objc_sync_exit(objects[i]) == OBJC_SYNC_SUCCESS);
    });
}

BALANCED_TEST(locking_belongs_to_one_context)
{
    Counted *obj = [Counted new];
    @synchronized(obj) {
        on_every_core(^(unsigned core) {
            CHECK(core == 0 || objc_sync_exit(obj) == OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
        });
        in_handler(^{
            CHECK(objc_sync_exit(obj) == OBJC_SYNC_NOT_OWNING_THREAD_ERROR);
        });
    }
}

BALANCED_TEST(locking_in_a_handler_may_wait_for_another_core)
{
    Counted *obj = [Counted new];
    __block atomic_int held = 0;
    on_every_core(^(unsigned core) {
        if (core == 1) {
            @synchronized(obj) {
                held = 1;
                give_other_cores_time();
                obj.number = 1;
            }
        } else if (core == 0) {
            wait_for(&held, 1);
            in_handler(^{
                @synchronized(obj) {
                    CHECK(obj.number == 1);
                }
            });
        }
    });
}
