/* spinlock.c: the wait for a lock that is taken. */
#include "kernel/cpu/spinlock.h"

void spinlock_wait(struct spinlock *lock, uintptr_t state)
{
    struct objrt_fair_waiter waiter = {0};
    while (!objrt_fair_poll(&lock->fair, &waiter)) {
        /* The holder may be ending the program, and then this core must take INTERRUPT_STOP. */
        if (waiter.idle_polls > OBJRT_FAIR_PATIENCE)
            irq_restore(state);
        relax();
        irq_mask();
    }
}
