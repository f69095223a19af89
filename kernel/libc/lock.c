/* lock.c: the locking functions that picolibc and newlib both call. */
#include "kernel/libc/lock.h"

#include <kernel/kernel.h>
#include <stdlib.h>
#include <sys/lock.h>

#include "kernel/context.h"
#include "kernel/spinlock.h"

/* The library cannot be told that a lock was not made, so those that were not share this one. */
static struct __lock spare = {.interruptible = true};

void __retarget_lock_init_recursive(_LOCK_T *result)
{
    struct __lock *lock = calloc(1, sizeof *lock);
    if (lock)
        lock->interruptible = true;
    *result = lock ? lock : &spare;
}

void __retarget_lock_close_recursive(_LOCK_T lock)
{
    if (lock != &spare)
        free(lock);
}

static bool try_acquire(struct __lock *lock)
{
    struct context *self = current_context();
    struct context *owner = NULL;
    assert_locks_work();
    uintptr_t state = mask_interrupts();
    bool first = atomic_compare_exchange_strong(&lock->owner, &owner, self);
    if (first)
        lock->interrupt_state = state;
    if (first || owner == self)
        lock->depth++;
    if (!first || lock->interruptible)
        restore_interrupts(state);
    return first || owner == self;
}

void __retarget_lock_acquire_recursive(_LOCK_T lock)
{
    /* newlib locks the standard streams of a context that has not set them up yet. */
    if (!lock)
        return;
    while (!try_acquire(lock)) {
        if (atomic_load(&lock->owner) == program_context(cpu_index()))
            kernel_panic("an interrupt handler used a stream that the code it interrupted is "
                         "using; give the handler a stream of its own");
        relax();
    }
}

void __retarget_lock_release_recursive(_LOCK_T lock)
{
    if (!lock || --lock->depth)
        return;
    uintptr_t state = lock->interrupt_state;
    bool masked = !lock->interruptible;
    atomic_store_explicit(&lock->owner, NULL, memory_order_release);
    if (masked)
        restore_interrupts(state);
}

int __retarget_lock_try_acquire_recursive(_LOCK_T lock) { return try_acquire(lock); }

#define SAME_AS_RECURSIVE(name) \
    __typeof__(name##_recursive)(name) __attribute__((alias(#name "_recursive")))

SAME_AS_RECURSIVE(__retarget_lock_init);
SAME_AS_RECURSIVE(__retarget_lock_close);
SAME_AS_RECURSIVE(__retarget_lock_acquire);
SAME_AS_RECURSIVE(__retarget_lock_try_acquire);
SAME_AS_RECURSIVE(__retarget_lock_release);
