/*
 * stripe.h: the locks that guard objects' side data, atomic properties and @synchronized.
 *
 * As in objc4's StripedMap, an address picks one of many "stripes": a lock and what it guards. Each
 * has a cache line of its own, so that cores working on different objects rarely contend.
 */
#pragma once

#include "lifetime/counting.h"
#include "support/wait.h"

enum { STRIPES = 64, CACHE_LINE = 64 };

/* One @synchronized lock that is held or awaited. */
struct monitor {
    const void *object;
    struct context *owner; /* NULL until a waiter takes its turn */
    uint32_t depth, waiters;
};

struct __attribute__((aligned(CACHE_LINE))) stripe {
    spinlock_t lock;
    /* Guarded by lock. */
    event_t released; /* signalled when a borrow ends or a monitor changes hands */
    struct trie_node *side_data;
    struct borrow *borrows;
    struct monitor monitor;
    struct trie_node *more_monitors;
    struct monitor_waiter *monitor_waiters; /* for all its monitors, oldest first */
};

_Static_assert(sizeof(struct stripe) == CACHE_LINE, "one stripe to a line");

extern struct stripe objrt_stripes[STRIPES];

INLINE struct stripe *stripe_for(const void *address)
{
    uintptr_t bits = (uintptr_t)address;
    bits ^= bits / STRIPES;
    __asm__("" : "+r"(bits)); /* or the compiler scales each half apart, at one instruction more */
    return &objrt_stripes[bits / OBJECT_ALIGNMENT % STRIPES];
}

INLINE void assert_stripe_locked(void) { objrt_assert_locked(RANK_STRIPE); }

INLINE interrupts_t stripe_lock(struct stripe *stripe)
{
    return spin_lock(&stripe->lock, RANK_STRIPE);
}

INLINE void stripe_unlock(struct stripe *stripe, interrupts_t interrupts)
{
    spin_unlock(&stripe->lock, RANK_STRIPE, interrupts);
}

/* Unlocks, then wakes whoever waits for stripe->released. */
static inline void stripe_unlock_and_signal(struct stripe *stripe, interrupts_t interrupts)
{
    bool is_awaited = event_signal_nolock(&stripe->released, RANK_STRIPE);
    stripe_unlock(stripe, interrupts);
    if (is_awaited)
        objrt_port_wake(&stripe->released);
}

/* The two may be the same. */
INLINE interrupts_t stripe_lock_two(struct stripe *one, struct stripe *other)
{
    interrupts_t interrupts = stripe_lock(one < other ? one : other);
    if (one != other)
        spin_acquire(one < other ? &other->lock : &one->lock, RANK_SECOND_STRIPE);
    return interrupts;
}

INLINE void stripe_unlock_two(struct stripe *one, struct stripe *other, interrupts_t interrupts)
{
    if (one != other)
        spin_release(&other->lock, RANK_SECOND_STRIPE);
    stripe_unlock(one, interrupts);
}

/*
 * Call this after swapping an atomic property's value. It waits for whoever holds the lock, who may
 * have read the old value. It takes its turn at the lock, since busy readers might never leave the
 * lock free.
 */
INLINE void stripe_await_readers(struct stripe *stripe)
{
    if (UNLIKELY(__atomic_load_n(&stripe->lock.word, __ATOMIC_SEQ_CST) != 0))
        stripe_unlock(stripe, stripe_lock(stripe));
}

/*
 * An object whose class overrides -retain must be sent a message, and no message may be sent under
 * a lock. But once the reader unlocks, another context could release or free the object.
 *
 * So before unlocking, the reader records a "borrow". Anyone who would release or free the object
 * sees the record, and leaves that work for the reader to do when the message returns. Nobody has
 * to wait, so this is safe even when a handler has interrupted the reader.
 */
struct borrow {
    struct borrow *next;
    struct stripe *stripe;
    id object;
    struct context *reader;
    size_t releases_owed;
    bool free_owed;
};

/* Borrows an object that was read under the stripe's lock, unlocks, and sends it `sel`. */
id objrt_unlock_and_send_borrowed(struct stripe *stripe, interrupts_t interrupts, id obj, SEL sel);

/* NULL if nobody has borrowed the object. */
struct borrow *objrt_find_borrow_nolock(struct stripe *stripe, id obj);

/* Retains and returns an object that was read under the stripe's lock, and unlocks. */
id objrt_unlock_and_retain(struct stripe *stripe, interrupts_t interrupts, id obj);

void objrt_release_displaced_slowly(struct stripe *stripe, id obj);

/*
 * Releases the old value of an atomic property or association, or leaves that to a reader that has
 * borrowed it. Call it with no lock held, once the value has been replaced.
 */
INLINE void release_displaced(struct stripe *stripe, id obj)
{
    if (is_real_object(obj) && !release_quickly(obj))
        objrt_release_displaced_slowly(stripe, obj);
}
