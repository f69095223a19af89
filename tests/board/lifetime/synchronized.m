/* synchronized.m: @synchronized within one context. */
#include "../support/support.h"
#include <objc/objc-sync.h>

static BOOL is_unlocked(id obj) { return objc_sync_exit(obj) == OBJC_SYNC_NOT_OWNING_THREAD_ERROR; }

BALANCED_TEST(synchronized_is_recursive_and_does_not_retain)
{
    Counted *obj = [Counted new];
    CHECK(is_unlocked(obj));
    uintptr_t count = retain_count(obj);
    for (int i = 0; i < 3; i++)
        CHECK_EQ(objc_sync_enter(obj), OBJC_SYNC_SUCCESS);
    CHECK_EQ(retain_count(obj), count);
    for (int i = 0; i < 3; i++)
        CHECK_EQ(objc_sync_exit(obj), OBJC_SYNC_SUCCESS);
    CHECK(is_unlocked(obj));
}

TEST(synchronized_on_nil_locks_nothing)
{
    CHECK_EQ(objc_sync_exit(nil), OBJC_SYNC_SUCCESS);
    CHECK_EQ(objc_sync_enter(nil), OBJC_SYNC_SUCCESS);
}

BALANCED_TEST(synchronized_holds_many_locks_and_frees_them_in_any_order)
{
    enum { COUNT = 301 };
    Counted *objects[COUNT];
    for (int i = 0; i < COUNT; i++) {
        objects[i] = [Counted new];
        CHECK_EQ(objc_sync_enter(objects[i]), OBJC_SYNC_SUCCESS);
    }
    for (int i = 0; i < COUNT; i++) {
        id obj = objects[i * 10 % COUNT];
        CHECK_EQ(objc_sync_exit(obj), OBJC_SYNC_SUCCESS);
        CHECK(is_unlocked(obj));
    }
}

static int leave_early(id obj)
{
    @synchronized(obj) {
        return 1;
    }
}

BALANCED_TEST(synchronized_unlocks_on_return_and_on_throw)
{
    Counted *obj = [Counted new];
    CHECK_EQ(leave_early(obj), 1);
    CHECK(is_unlocked(obj));
    id thrown = thrown_by(^{
        @synchronized(obj) {
            @synchronized([Counted class]) {
                @throw obj;
            }
        }
    });
    CHECK_EQ(thrown, obj);
    CHECK(is_unlocked(obj) && is_unlocked([Counted class]));
}
