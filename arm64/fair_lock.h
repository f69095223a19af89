/*
 * fair_lock.h: the spinlock that the runtime and the kernel share. Not an interface for programs.
 *
 * It is a ticket lock: waiters get it in order of arrival, so each other core holds it at most once
 * during a wait. A plain ticket lock would stall everyone behind a waiter that is not running, such
 * as a preempted thread or interrupted code. So if the lock stays free for long, the waiters behind
 * drop the first one from the queue, and it queues again later. Only the `held` byte gives mutual
 * exclusion; the queue only decides the order.
 */
#pragma once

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

/* What a holder adds to `word`, and what each waiter adds. */
enum { OBJRT_FAIR_HELD = 1, OBJRT_FAIR_WAITER = 1 << 16 };

/* One waiter's state, zeroed before its first poll. */
struct objrt_fair_waiter {
    bool has_ticket;
    uint8_t ticket;
    uint32_t last_seen, idle_polls;
};

/*
 * How many polls the free lock may stay unchanged before the first waiter is dropped. That is some
 * microseconds, far longer than a running core needs to see that its turn has come.
 */
enum { OBJRT_FAIR_PATIENCE = 1024 };

/* Compare-and-swap. The store releases, so the holder's later acquiring loads cannot pass it. */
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

/* Joins the queue, and takes the lock if it is the caller's turn. Repeat until it returns true. */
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

    /* Remove the first waiter from the queue. If that is the caller, it also takes the lock. */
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
