/*
 * contention.m: bounds the masked stretches of core 0 while all four cores want one lock.
 *
 * None is longer than the timer's interrupt is ever late, as its deadline moves across the loop.
 * masking.h's timer would leave core 0 no time, since the other cores use up its period.
 */
#import <objc/NSObject.h>

#include <kernel/kernel.h>
#include <objc/runtime.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

enum { CORES = 4, ROUNDS = 2000, UNCACHED_SIZE = 4096 };
enum { INSTRUCTIONS_PER_TICK = 16, MOST_TICKS = 251 };

@interface Shared : NSObject
@property id value;
@property (nonatomic, weak) id observer;
@end

@implementation Shared
@end

static Shared *shared;

static void use_property(void) { shared.value = shared.value ? nil : shared; }
static void use_weak(void) { shared.observer = shared.observer ? nil : shared; }
static void use_association(void)
{
    objc_setAssociatedObject(shared, &shared, shared, OBJC_ASSOCIATION_ASSIGN);
}
static void look_up(void) { class_getInstanceMethod([Shared class], @selector(isProxy)); }

static void synchronize(void)
{
    @synchronized(shared) {
    }
}

static void use_heap(void)
{
    void *volatile memory = malloc(UNCACHED_SIZE);
    free(memory);
}

static void (*operation)(void);
static atomic_uint arrived, finished;

static _Atomic uint64_t due, latest; /* in instructions; nothing is due while it is 0 */

static void on_timer(void *unused)
{
    (void)unused;
    uint64_t now = cpu_cycles();
    if (now > due + latest)
        latest = now - due;
    due = 0;
}

static void set_timer(unsigned ticks)
{
    due = cpu_cycles() + (uint32_t)(ticks * INSTRUCTIONS_PER_TICK);
    timer_after_ticks(ticks, on_timer, NULL);
}

/* Nobody stops before all have had their rounds, so a core that is passed over shows. */
static void contend(void *unused)
{
    (void)unused;
    for (arrived++; arrived < CORES;)
        __asm__ volatile("yield");
    for (unsigned round = 1; finished < CORES; round++) {
        if (cpu_index() == 0 && due == 0)
            set_timer(1 + round % MOST_TICKS);
        @autoreleasepool {
            operation();
        }
        finished += round == ROUNDS;
        /* Or the emulator would run this core alone for milliseconds. */
        __asm__ volatile("yield");
    }
}

static void measure(const char *name, void (*contended)(void))
{
    operation = contended;
    arrived = finished = 0;
    due = latest = 0;
    for (unsigned core = 1; core < CORES; core++) {
        if (cpu_start(core, contend, NULL) != 0)
            abort();
    }
    contend(NULL);
    timer_stop();
    for (unsigned core = 1; core < CORES; core++)
        cpu_join(core);
    printf("%s=%lu\n", name, (unsigned long)latest);
}

int main(void)
{
    shared = [Shared new];
    measure("An atomic property", use_property);
    measure("A weak reference", use_weak);
    measure("An association", use_association);
    measure("@synchronized", synchronize);
    measure("Finding a method", look_up);
    measure("malloc and free of 4 KiB", use_heap);
    return 0;
}
