/* support.h: what the kernel's self-tests share. */
#ifndef TESTS_KERNEL_SUPPORT_H
#define TESTS_KERNEL_SUPPORT_H

#include <kernel/kernel.h>
#include <objrt/selftest.h>
#include <stdatomic.h>

#define SYSREG(name) \
    ({ \
        uint64_t value; \
        __asm__ volatile("mrs %0, " #name : "=r"(value)); \
        value; \
    })

enum { MAX_CPUS = 4 };

/* Runs work(arg) on every core at once, this one included. */
static inline void on_every_cpu(void (*work)(void *), void *arg)
{
    for (unsigned cpu = 1; cpu < cpu_count(); cpu++)
        CHECK_EQ(cpu_start(cpu, work, arg), 0);
    work(arg);
    for (unsigned cpu = 1; cpu < cpu_count(); cpu++)
        cpu_join(cpu);
}

static inline void sleep_until_at_least(atomic_uint *counter, unsigned wanted)
{
    while (*counter < wanted) {
        uintptr_t state = interrupts_mask();
        if (*counter < wanted)
            interrupt_wait();
        interrupts_restore(state);
    }
}

/* A handler that adds one to the atomic_uint it is given. */
static inline void count_call(void *counter) { ++*(atomic_uint *)counter; }

/* xorshift64; the seed must not be 0. */
static inline uint64_t next_random(uint64_t *seed)
{
    *seed ^= *seed << 13;
    *seed ^= *seed >> 7;
    *seed ^= *seed << 17;
    return *seed;
}

#endif
