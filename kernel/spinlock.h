/*
 * spinlock.h: a test-and-set lock that masks interrupts while it is held.
 *
 * The kernel never holds two at once.
 */
#ifndef KERNEL_SPINLOCK_H
#define KERNEL_SPINLOCK_H

#include <kernel/kernel.h>
#include <stdatomic.h>

#include "boot/boot.h"
#include "kernel/mask.h"

struct spinlock {
    atomic_bool held;
};

/* On silicon, an exclusive store never succeeds with the MMU or the cache off. QEMU's does. */
static inline void assert_locks_work(void)
{
#ifdef OBJRT_DEBUG
    const uint64_t needed = 1 << SCTLR_MMU_BIT | 1 << SCTLR_CACHE_BIT;
    if ((READ_SYSREG(sctlr_el1) & needed) != needed)
        boot_fail("a lock was taken with the MMU or the data cache off");
#endif
}

/* Interrupts must be masked. */
static inline bool spinlock_try(struct spinlock *lock)
{
    assert_locks_work();
#ifdef OBJRT_DEBUG
    if (!boot_is_memory((uintptr_t)lock))
        boot_fail("a lock lies outside cached memory");
#endif
    return !atomic_exchange_explicit(&lock->held, true, memory_order_acquire);
}

/* Waits with interrupts as they were. Returns the state for spinlock_release. */
static inline uintptr_t spinlock_acquire(struct spinlock *lock)
{
    for (;;) {
        uintptr_t state = mask_interrupts();
        if (spinlock_try(lock))
            return state;
        restore_interrupts(state);
        while (atomic_load_explicit(&lock->held, memory_order_relaxed))
            relax();
    }
}

static inline void spinlock_release(struct spinlock *lock, uintptr_t state)
{
    atomic_store_explicit(&lock->held, false, memory_order_release);
    restore_interrupts(state);
}

#endif
