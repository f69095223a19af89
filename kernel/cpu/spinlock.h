/*
 * spinlock.h: a fair lock that masks interrupts while it is held or awaited.
 *
 * The kernel never holds two at once.
 */
#pragma once

#include "arm64/fair_lock.h"
#include "arm64/private_name.h"
#include <kernel/kernel.h>
#include <stdatomic.h>

#include "arm64/interrupts.h"
#include "boot/boot.h"

struct spinlock {
    objrt_fair_lock fair;
};

/* On a real core, though not in QEMU, an exclusive store always fails with the MMU or cache off. */
static inline void assert_locks_work(void)
{
#ifdef OBJRT_DEBUG
    const uint64_t needed = 1 << SCTLR_MMU_BIT | 1 << SCTLR_CACHE_BIT;
    if ((READ_SYSREG(sctlr_el1) & needed) != needed)
        boot_fail("a lock was taken with the MMU or the data cache off");
#endif
}

static inline void assert_lock_works(const struct spinlock *lock)
{
    (void)lock;
    assert_locks_work();
#ifdef OBJRT_DEBUG
    if (!boot_is_memory((uintptr_t)lock))
        boot_fail("a lock lies outside cached memory");
#endif
}

/* For a _nolock function. A lock does not record its holder, so another core's hold passes too. */
static inline void spinlock_assert_held(const struct spinlock *lock)
{
    (void)lock;
#ifdef OBJRT_DEBUG
    if (!__atomic_load_n(&lock->fair.held, __ATOMIC_RELAXED) || !(irq_state() & IRQ_STATE_MASKED))
        kernel_panic("a _nolock function was called without its lock");
#endif
}

/* Takes the lock if it is free, ahead of any waiters. Interrupts must be masked. */
static inline bool spinlock_seize(struct spinlock *lock)
{
    assert_lock_works(lock);
    return !__atomic_exchange_n(&lock->fair.held, 1, __ATOMIC_ACQUIRE);
}

/*
 * Queues for the lock, with interrupts masked. If the lock stays unchanged for long, it restores
 * `state` between polls.
 */
void spinlock_wait(struct spinlock *lock, uintptr_t state) PRIVATE_NAME(spinlock_wait);

/* Returns the state for spinlock_release. */
static inline uintptr_t spinlock_acquire(struct spinlock *lock)
{
    assert_lock_works(lock);
    uintptr_t state = irq_mask();
    if (__builtin_expect(!objrt_fair_try(&lock->fair), 0))
        spinlock_wait(lock, state);
    return state;
}

static inline void spinlock_release(struct spinlock *lock, uintptr_t state)
{
    objrt_fair_release(&lock->fair);
    irq_restore(state);
}
