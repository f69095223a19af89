/* wait.h: long waits for another context, with detection of those that could never end. */
#ifndef OBJRT_WAIT_H
#define OBJRT_WAIT_H

#include "support/context.h"
#include "support/lock.h"

/* Tells waiters that something guarded by one spinlock was given up. Guarded by that lock. */
typedef uint32_t event_t;

enum { EVENT_AWAITED = 1 };

/* Returns the ticket for objrt_wait. */
INLINE uint32_t event_subscribe_nolock(event_t *event, enum lock_rank rank)
{
    objrt_assert_locked(rank);
    store_relaxed(event, *event | EVENT_AWAITED);
    return *event;
}

/* If this returns true, call objrt_port_wake(event) after unlocking. */
INLINE bool event_signal_nolock(event_t *event, enum lock_rank rank)
{
    objrt_assert_locked(rank);
    if (LIKELY(!(*event & EVENT_AWAITED)))
        return false;
    store_relaxed(event, *event + 1); /* clears the flag and voids every ticket */
    return true;
}

/*
 * With no lock held, waits for the event's next signal, which `owner` is to give. Returns false at
 * once if it never can, since it waits for this context, or was interrupted by it.
 */
bool objrt_wait(const event_t *event, uint32_t ticket, const struct context *owner);

/*
 * The same, for a signal that `owner` gives as soon as it runs. On a host that polls, it also
 * returns false after a while, since `owner` is then not running.
 */
bool objrt_wait_briefly(const event_t *event, uint32_t ticket, const struct context *owner);

#endif
