/* race_mrc.m: the helpers that race.h declares. */
#include "race.h"

enum { RACE_US = 60000, MIN_ROUNDS = 256, NAP_EVERY = 8, NAP_US = 20, TURN_US = 5000 };
enum { TICK_US = 100, HANDLER_TICKS = 100, PAUSE_US = 10000 };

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

static void wake_up(void *unused) { (void)unused; }

void nap(void)
{
    uintptr_t interrupts = interrupts_mask();
    timer_after(NAP_US, wake_up, NULL);
    interrupt_wait();
    interrupts_restore(interrupts);
}

/*
 * An emulator's cores are threads, which a busy host runs one by one for milliseconds on end. So in
 * the second half all but one keep napping: each that wakes stops another at a random instruction.
 */
void race(void (^step)(unsigned core, unsigned round))
{
    __block atomic_int warmed_up = 0;
    uint64_t start = time_us();
    on_every_core(^(unsigned core) {
        for (unsigned round = 0;; round++) {
            @autoreleasepool {
                step(core, round);
            }
            if (round == MIN_ROUNDS)
                warmed_up++;
            if (round % NAP_EVERY != 0)
                continue;
            uint64_t elapsed = time_us() - start;
            if (warmed_up == MAX_CORES && elapsed > RACE_US)
                return;
            if (elapsed > RACE_US / 2 && elapsed / TURN_US % MAX_CORES != core)
                nap();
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

void race_everywhere(void (^step)(unsigned who, unsigned round))
{
    race(step);
    race_with_handler(HANDLER_TICKS, ^(BOOL in_handler, unsigned round) {
        step(in_handler, round);
    });
}

void race_to_hold(void * (^take)(void), void (^drop)(void *taken))
{
    enum { MOST = 16 };
    static struct {
        void *taken[MOST];
        unsigned count;
    } racers[MAX_CORES];
    void (^hold)(unsigned, unsigned) = ^(unsigned who, unsigned wanted) {
        while (racers[who].count < wanted)
            racers[who].taken[racers[who].count++] = take();
        while (racers[who].count > wanted)
            drop(racers[who].taken[--racers[who].count]);
    };
    size_t used = heap_used();
    race_everywhere(^(unsigned who, unsigned round) {
        hold(who, MOST);
        hold(who, round % 7);
    });
    for (unsigned who = 0; who < MAX_CORES; who++)
        hold(who, 0);
    CHECK_EQ(heap_used(), used);
}

void in_handler(void (^body)(void))
{
    __block atomic_int done = 0;
    timer_after_ticks(1, run_block, ^{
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
