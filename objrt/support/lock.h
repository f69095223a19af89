/*
 * lock.h: fair spinlocks that mask interrupts while held or awaited.
 *
 * No user code, and no port function whose contract does not allow it, runs under one.
 * A function whose name ends in _nolock expects its caller to hold the lock.
 */
#pragma once

#include "arm64/fair_lock.h"
#include <objrt/port.h>
#include <stdint.h>

#include "support/atomics.h"
#include "support/compiler.h"

/* The one order in which locks are taken; debug builds stop on any other. */
enum lock_rank {
    RANK_STRIPE,        /* one object's side data, or one atomic property */
    RANK_SECOND_STRIPE, /* the one at the higher address, where two are needed */
    RANK_RUNTIME,       /* classes, methods, names */
    RANK_WAITERS,
    RANK_ARENA, /* last, since any holder may allocate */
};

typedef objrt_fair_lock spinlock_t;
typedef uintptr_t interrupts_t;

#ifdef OBJRT_DEBUG
void objrt_check_lock(enum lock_rank rank);
void objrt_check_unlock(enum lock_rank rank);
void objrt_assert_locked(enum lock_rank rank);
#else
INLINE void objrt_check_lock(enum lock_rank rank) { (void)rank; }
INLINE void objrt_check_unlock(enum lock_rank rank) { (void)rank; }
INLINE void objrt_assert_locked(enum lock_rank rank) { (void)rank; }
#endif

/* Queues for the lock, and returns holding it. */
void objrt_spin_wait(spinlock_t *lock);

#ifdef OBJRT_NO_SIMD
#define VECTOR_SCRATCH
#else
#define VECTOR_SCRATCH \
    "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v16", "v17", "v18", "v19", "v20", "v21", \
        "v22", "v23", "v24", "v25", "v26", "v27", "v28", "v29", "v30", "v31",
#endif

/* The same, hidden from the compiler, or every function that locks would pay for a call. */
INLINE void spin_wait(spinlock_t *lock)
{
#if __has_feature(thread_sanitizer)
    objrt_spin_wait(lock);
#else
    __asm__ volatile("mov x15, %0; adr x14, 1f; b objrt_spin_wait_saving_registers; 1:"
                     :
                     : "r"(lock)
                     : "x14", "x15", "x16", "x17", VECTOR_SCRATCH "cc", "memory");
#endif
}

/* For a caller that has masked interrupts. */
INLINE void spin_acquire(spinlock_t *lock, enum lock_rank rank)
{
    objrt_check_lock(rank);
    /* The releasing store orders later acquiring loads, which stripe_await_readers relies on. */
    if (UNLIKELY(!objrt_fair_try(lock)))
        spin_wait(lock);
}

INLINE void spin_release(spinlock_t *lock, enum lock_rank rank)
{
    objrt_check_unlock(rank);
    objrt_fair_release(lock);
}

INLINE interrupts_t spin_lock(spinlock_t *lock, enum lock_rank rank)
{
    interrupts_t interrupts = objrt_port_mask();
    spin_acquire(lock, rank);
    return interrupts;
}

INLINE void spin_unlock(spinlock_t *lock, enum lock_rank rank, interrupts_t interrupts)
{
    spin_release(lock, rank);
    objrt_port_unmask(interrupts);
}

extern spinlock_t objrt_runtime_lock;

INLINE interrupts_t runtime_lock(void) { return spin_lock(&objrt_runtime_lock, RANK_RUNTIME); }

INLINE void runtime_unlock(interrupts_t interrupts)
{
    spin_unlock(&objrt_runtime_lock, RANK_RUNTIME, interrupts);
}

INLINE void assert_runtime_locked(void) { objrt_assert_locked(RANK_RUNTIME); }

/* Set if the runtime runs at EL0, where it cannot read the MMU's state. */
extern bool objrt_is_unprivileged;

/* Stops the program if the MMU or the data cache is off: exclusives then hang a real core. */
void objrt_require_exclusives(void);
