/* race_mrc.m: the helpers that race.h declares. */
#include "race.h"

enum { RACE_US = 30000, MIN_ROUNDS = 256, CLOCK_EVERY = 32, TICK_US = 200, PAUSE_US = 10000 };

void wait_for(const atomic_int *counter, int value)
{
    while (*counter < value)
        __asm__ volatile("yield");
}

void give_other_cores_time(void) { delay_us(PAUSE_US); }

static void run_block(void *block) { ((void (^)(void))block)(); }

void on_every_core(void (^body)(unsigned core))
{
    __block atomic_int arrived = 0;
    void (^each)(void) = ^{
        arrived++;
        wait_for(&arrived, MAX_CORES);
        @autoreleasepool {
            body(cpu_index());
        }
    };
    for (unsigned core = 1; core < MAX_CORES; core++)
        CHECK_EQ(cpu_start(core, run_block, each), 0);
    each();
    for (unsigned core = 1; core < MAX_CORES; core++)
        cpu_join(core);
}

void race(void (^step)(unsigned core, unsigned round))
{
    __block atomic_int warmed_up = 0;
    on_every_core(^(unsigned core) {
        uint64_t end = time_us() + RACE_US;
        for (unsigned round = 0;; round++) {
            @autoreleasepool {
                step(core, round);
            }
            if (round == MIN_ROUNDS)
                warmed_up++;
            if (round % CLOCK_EVERY == 0 && warmed_up == MAX_CORES && time_us() > end)
                return;
        }
    });
}

void race_with_handler(unsigned ticks, void (^step)(BOOL in_handler, unsigned round))
{
    __block atomic_uint handled = 0, rounds = 0;
    __block unsigned rounds_at_last_tick = 0;
    timer_every(TICK_US, run_block, ^{
        /* On a slow host the handler could otherwise take every turn. */
        if (handled == ticks || rounds == rounds_at_last_tick)
            return;
        rounds_at_last_tick = rounds;
        step(YES, handled);
        handled++;
    });
    while (handled < ticks) {
        @autoreleasepool {
            step(NO, rounds);
        }
        rounds++;
    }
    timer_stop();
}

void in_handler(void (^body)(void))
{
    __block atomic_int done = 0;
    timer_once(1, run_block, ^{
        body();
        done = 1;
    });
    wait_for(&done, 1);
}

@implementation OwnCounting {
    atomic_long extra_references; /* -1 once dying */
}

- (id)retain
{
    CHECK(extra_references++ >= 0);
    return self;
}

- (oneway void)release
{
    if (extra_references-- == 0)
        [self dealloc];
}

- (NSUInteger)retainCount
{
    return extra_references + 1;
}

- (BOOL)allowsWeakReference
{
    return extra_references >= 0;
}

- (BOOL)retainWeakReference
{
    long seen = extra_references;
    while (seen >= 0 && !atomic_compare_exchange_weak(&extra_references, &seen, seen + 1)) {
    }
    return seen >= 0;
}

@end
