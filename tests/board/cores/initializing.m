/* initializing.m: what other cores may do while one runs +initialize. */
#include "race.h"

/* Each test steps through its own stages; `stage` is reset before it starts. */
static atomic_int stage;

@interface StagedUnrelated : Counted
@end
@implementation StagedUnrelated
+ (void)initialize
{
    stage++;
}
@end

@interface StagedBlocking : Counted
@end
@implementation StagedBlocking
+ (void)initialize
{
    stage = 1;
    wait_for(&stage, 2);
    give_other_cores_time();
    stage = 3;
}
@end

BALANCED_TEST(initializing_stops_only_senders_to_that_class)
{
    stage = 0;
    on_every_core(^(unsigned core) {
        wait_for(&stage, core == 0 ? 0 : 1);
        if (core == 1) {
            [StagedUnrelated new];
        } else {
            [StagedBlocking new];
            CHECK(stage == 3);
        }
    });
}

@interface StagedParent : Counted
@end
SUBCLASS(StagedChild, StagedParent)
@implementation StagedParent
+ (void)initialize
{
    if (self != [StagedParent class])
        return;
    [StagedChild new];
    stage = 1;
    give_other_cores_time();
    stage = 2;
}
@end

BALANCED_TEST(initializing_keeps_a_subclass_closed_until_its_superclass_is_done)
{
    stage = 0;
    on_every_core(^(unsigned core) {
        wait_for(&stage, core == 0 ? 0 : 1);
        [objc_getClass(core == 0 ? "StagedParent" : "StagedChild") new];
        CHECK(stage == 2);
    });
}

@interface StagedThrowing : Counted
@end
@implementation StagedThrowing
+ (void)initialize
{
    stage++;
    give_other_cores_time();
    @throw [Counted new];
}
@end

BALANCED_TEST(initializing_that_throws_releases_the_waiters)
{
    stage = 0;
    __block atomic_int caught = 0;
    on_every_core(^(unsigned core) {
        (void)core;
        @try {
            [StagedThrowing new];
        } @catch (Counted *thrown) {
            caught++;
        }
    });
    CHECK_EQ(caught, 1);
    CHECK_EQ(stage, 1);
}

@interface StagedShared : Counted
@end
@implementation StagedShared
+ (void)initialize
{
    give_other_cores_time();
}
@end

@interface StagedUser : Counted
@end
@implementation StagedUser
+ (void)initialize
{
    if (self == [StagedUser class])
        return;
    stage++;
    wait_for(&stage, 2);
    const void *key = (__bridge const void *)self;
    objc_setAssociatedObject([Counted class], key, [StagedShared new], OBJC_ASSOCIATION_RETAIN);
    CHECK([objc_getAssociatedObject([Counted class], key) isKindOfClass:[StagedShared class]]);
    objc_setAssociatedObject([Counted class], key, nil, OBJC_ASSOCIATION_RETAIN);
}
@end
SUBCLASS(StagedUserEven, StagedUser)
SUBCLASS(StagedUserOdd, StagedUser)

BALANCED_TEST(initializing_on_two_cores_may_use_other_classes_and_associations)
{
    stage = 0;
    on_every_core(^(unsigned core) {
        [objc_getClass(core % 2 ? "StagedUserOdd" : "StagedUserEven") new];
    });
    CHECK_EQ(stage, 2);
}
