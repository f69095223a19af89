/* strong_locals.m: a strong local keeps its object alive while another core drops its owner. */
#include "race.h"

static atomic_bool witness_is_gone;

@interface Witness : NSObject {
  @public
    volatile int field;
}
@end

@implementation Witness
- (void)dealloc
{
    witness_is_gone = true;
}
@end

static Witness *published;
static atomic_int stage;

/* It calls nothing between the retain and the release, so a compiler may take them for needless. */
static __attribute__((noinline)) bool outlives_its_owner(void)
{
    Witness *local = published;
    stage = 1;
    while (stage != 2)
        continue;
    bool was_alive = !witness_is_gone;
    local->field = 1;
    return was_alive;
}

TEST(strong_local_is_retained_before_an_atomic_that_follows)
{
    published = [Witness new];
    on_every_core(^(unsigned core) {
        if (core == 0) {
            CHECK(outlives_its_owner());
        } else if (core == 1) {
            wait_for(&stage, 1);
            published = nil;
            stage = 2;
        }
    });
    CHECK(witness_is_gone);
}
