/* fairness.m: waiters get a lock in turn, and one that cannot run holds nobody up. */
#include "../../../arm64/fair_lock.h"
#include "race.h"
#include <objc/objc-sync.h>

/* One core plays every waiter here, so the order of their steps is exact. */
TEST(spinlock_serves_waiters_in_order_of_arrival)
{
    enum { WAITERS = 5, STEPS = 20000 };
    objrt_fair_lock lock = {0};
    struct objrt_fair_waiter waiters[WAITERS] = {0};
    unsigned places[WAITERS] = {0}, arrivals = 0, served = 0, holder = WAITERS;
    uint32_t seed = 11;
    for (unsigned step = 0; step < STEPS; step++) {
        unsigned who = random_below(&seed, WAITERS);
        if (who == holder) {
            objrt_fair_release(&lock);
            holder = WAITERS;
            continue;
        }
        bool is_new = places[who] == 0;
        if (is_new)
            places[who] = ++arrivals;
        bool is_its_turn = holder == WAITERS && places[who] == served + 1;
        bool took = (is_new && objrt_fair_try(&lock)) || objrt_fair_poll(&lock, &waiters[who]);
        if (!CHECK_EQ(took, is_its_turn))
            return;
        if (took) {
            holder = who;
            served++;
            places[who] = 0;
            waiters[who] = (struct objrt_fair_waiter){0};
        }
    }
    CHECK(served > UINT8_MAX); /* the tickets have wrapped */
}

TEST(spinlock_passes_over_a_waiter_that_is_not_running)
{
    objrt_fair_lock lock = {0};
    struct objrt_fair_waiter stalled = {0}, running = {0};
    CHECK(objrt_fair_replace(&lock, (objrt_fair_lock){0}, (objrt_fair_lock){OBJRT_FAIR_HELD}));
    CHECK(!objrt_fair_poll(&lock, &stalled));
    /* However long the hold, it costs nobody a place. */
    for (unsigned i = 0; i < 3 * OBJRT_FAIR_PATIENCE; i++)
        CHECK(!objrt_fair_poll(&lock, &running));
    objrt_fair_release(&lock);
    unsigned polls = 0;
    while (polls < 2 * OBJRT_FAIR_PATIENCE && !objrt_fair_poll(&lock, &running))
        polls++;
    CHECK_EQ(polls, OBJRT_FAIR_PATIENCE + 1);

    CHECK(!objrt_fair_poll(&lock, &stalled));
    objrt_fair_release(&lock);
    CHECK(objrt_fair_poll(&lock, &stalled));
    objrt_fair_release(&lock);
    CHECK_EQ(lock.word, 0);
}

static void run_block(void *block) { ((__bridge void (^)(void))block)(); }

/* The lock comes free while its first waiter is under a handler. */
static void interrupt_a_waiter(id obj, void (^handler)(void), void (^after_release)(void))
{
    __block atomic_int stage = 0;
    void (^once_released)(void) = ^{
        stage = 2;
        wait_for(&stage, 3);
        handler();
    };
    on_every_core(^(unsigned core) {
        if (core == 1) {
            @synchronized(obj) {
                stage = 1;
                wait_for(&stage, 2);
            }
            stage = 3;
            after_release();
        } else if (core == 0) {
            wait_for(&stage, 1);
            timer_after(10000, run_block, (__bridge void *)once_released);
            @synchronized(obj) {
                CHECK(stage == 3);
            }
        }
    });
}

BALANCED_TEST(locking_in_a_handler_goes_before_the_waiter_it_interrupted)
{
    Counted *obj = [Counted new];
    interrupt_a_waiter(obj,
                       ^{
                           @synchronized(obj) {
                               obj.number++;
                           }
                       },
                       ^{
                       });
    CHECK_EQ(obj.number, 1);
}

BALANCED_TEST(locking_goes_on_while_the_first_waiter_is_interrupted)
{
    enum { ROUNDS = 100 };
    Counted *obj = [Counted new];
    __block atomic_int rounds = 0;
    interrupt_a_waiter(
        obj,
        ^{
            wait_for(&rounds, ROUNDS);
        },
        ^{
            while (rounds < ROUNDS) {
                @synchronized(obj) {
                    rounds++;
                }
            }
        });
    CHECK_EQ(rounds, ROUNDS);
}
