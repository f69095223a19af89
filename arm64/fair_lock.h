/*
 * fair_lock.h: the spinlock that the runtime and the kernel share. Not an interface for programs.
 *
 * Waiters get the lock in the order in which they came, so a wait lasts at most one hold by each
 * other core. A plain ticket lock would stall everyone behind a waiter that is not running: a
 * preempted thread, an emulator's core, or code under a handler. So a waiter that leaves the free
 * lock untaken for long loses its place. Exclusion rests on the `held` byte alone, never on the
 * queue.
 */
#ifndef OBJRT_FAIR_LOCK_H
#define OBJRT_FAIR_LOCK_H

#include <stdbool.h>
#include <stdint.h>

/* All zero when it is free and nobody waits. */
typedef union objrt_fair_lock {
    uint32_t word;
    struct {
        uint8_t held;
        uint8_t first_ticket;
        uint16_t waiters;
    };
} objrt_fair_lock;

/* What `word` gains for a holder, and for a waiter. */
enum { OBJRT_FAIR_HELD = 1, OBJRT_FAIR_WAITER = 1 << 16 };

/* One waiter's state, zeroed before its first poll. */
struct objrt_fair_waiter {
    bool has_ticket;
    uint8_t ticket;
    uint32_t last_seen, idle_polls;
};

/* Some microseconds: many times what a running core needs to see that its turn has come. */
enum { OBJRT_FAIR_PATIENCE = 1024 };

/* Taking the lock also releases, which orders the holder's later acquiring loads after it. */
static inline bool objrt_fair_replace(objrt_fair_lock *lock, objrt_fair_lock old,
                                      objrt_fair_lock fresh)
{
    return __atomic_compare_exchange_n(&lock->word, &old.word, fresh.word, false, __ATOMIC_ACQ_REL,
                                       __ATOMIC_RELAXED);
}

/*
 * Takes the lock if it is free and nobody waits. Like a weak compare-and-swap, it may fail even
 * then. An exclusive load and store make less code, but ThreadSanitizer cannot see them.
 */
__attribute__((always_inline)) static inline bool objrt_fair_try(objrt_fair_lock *lock)
{
#if __has_feature(thread_sanitizer)
    return objrt_fair_replace(lock, (objrt_fair_lock){0}, (objrt_fair_lock){OBJRT_FAIR_HELD});
#else
    return __builtin_expect(__builtin_arm_ldaex(&lock->word) == 0 &&
                                __builtin_arm_stlex(OBJRT_FAIR_HELD, &lock->word) == 0,
                            true);
#endif
}

/* Joins the queue, or looks whether the caller's turn has come. Call it until it returns true. */
static inline bool objrt_fair_poll(objrt_fair_lock *lock, struct objrt_fair_waiter *waiter)
{
    objrt_fair_lock seen = {__atomic_load_n(&lock->word, __ATOMIC_RELAXED)};
    uint8_t ahead = (uint8_t)(waiter->ticket - seen.first_ticket);
    if (!waiter->has_ticket || ahead >= seen.waiters) {
        seen.word = __atomic_fetch_add(&lock->word, OBJRT_FAIR_WAITER, __ATOMIC_RELAXED);
        ahead = (uint8_t)seen.waiters++;
        waiter->ticket = (uint8_t)(seen.first_ticket + ahead);
        waiter->has_ticket = true;
    }
    waiter->idle_polls = seen.word == waiter->last_seen ? waiter->idle_polls + 1 : 0;
    waiter->last_seen = seen.word;
    if (seen.held || (ahead != 0 && waiter->idle_polls < OBJRT_FAIR_PATIENCE))
        return false;

    /* The first waiter leaves the queue: with the lock if it is the caller, otherwise without. */
    objrt_fair_lock next = seen;
    next.held = ahead == 0;
    next.waiters--;
    next.first_ticket = next.waiters ? (uint8_t)(seen.first_ticket + 1) : 0;
    return objrt_fair_replace(lock, seen, next) && next.held;
}

static inline void objrt_fair_release(objrt_fair_lock *lock)
{
    __atomic_store_n(&lock->held, 0, __ATOMIC_RELEASE);
}

#endif
