/*
 * lock.h: test-and-set spinlocks that mask interrupts while held.
 *
 * No user code, and no port function but masking, the context and the fatal report, runs under one.
 * A function whose name ends in _nolock expects its caller to hold the lock.
 */
#ifndef OBJRT_LOCK_H
#define OBJRT_LOCK_H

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

typedef uint32_t spinlock_t;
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

/* For a caller that has masked interrupts. */
INLINE void spin_acquire(spinlock_t *lock, enum lock_rank rank)
{
    objrt_check_lock(rank);
    /* The releasing store orders later acquiring loads, which stripe_await_readers relies on. */
    while (load_exclusive_acquire(lock) != 0 || !store_exclusive_ordered(lock, 0, 1))
        continue;
}

INLINE void spin_release(spinlock_t *lock, enum lock_rank rank)
{
    objrt_check_unlock(rank);
    store_release(lock, 0);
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

/* Set where the runtime runs at EL0, and so cannot look at the MMU. */
extern bool objrt_is_unprivileged;

/* Stops the program if the MMU or the data cache is off: exclusives then hang a real core. */
void objrt_require_exclusives(void);

#endif
