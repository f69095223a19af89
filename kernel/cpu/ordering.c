/*
 * ordering.c: one request at a time, since a newer one covers the older.
 *
 * Each other core acknowledges in its wake-up interrupt, where taking the lock is the barrier. The
 * last one wakes the core that asked, so that only that core's interrupts pay for the call back.
 */
#include "kernel/cpu/ordering.h"

#include "kernel/cpu/cpu.h"
#include "kernel/cpu/spinlock.h"
#include "kernel/irq/interrupt.h"
#include "kernel/time/alarm.h"

/* The alarm spaces the calls back, so that other interrupts get in between them. */
enum { STEPS_PER_SECOND = 100000 };

void (*ordering_handler)(void);

static struct {
    struct spinlock lock;
    /* Guarded by the lock. The sets of cores have a bit for each. */
    int (*then)(uint32_t change);
    uint32_t change;
    unsigned asker; /* empty once it has nothing more to do */
    unsigned awaited;
} request;

static void acknowledge_or_call_back(void)
{
    unsigned self = 1U << cpu_index();
    uintptr_t state = spinlock_acquire(&request.lock);
    if (request.awaited == self)
        board_irq_send(INTERRUPT_WAKE, request.asker);
    request.awaited &= ~self;
    int (*then)(uint32_t) = request.asker == self && request.awaited == 0 ? request.then : NULL;
    uint32_t change = request.change;
    spinlock_release(&request.lock, state);
    if (!then)
        return;

    if (then(change)) {
        alarm_set(counter_frequency() / STEPS_PER_SECOND);
        return;
    }
    state = spinlock_acquire(&request.lock);
    if (request.change == change)
        request.asker = 0;
    spinlock_release(&request.lock, state);
}

void ordering_request(int (*then)(uint32_t change), uint32_t change)
{
    __atomic_store_n(&ordering_handler, acknowledge_or_call_back, __ATOMIC_RELEASE);
    uintptr_t state = spinlock_acquire(&request.lock);
    /* Requests from two cores may arrive in either order. */
    if ((int32_t)(change - request.change) > 0) {
        unsigned others = cpu_others();
        /* A core that is still awaited has its interrupt pending. */
        board_irq_send(INTERRUPT_WAKE, others & ~request.awaited);
        request.then = then;
        request.change = change;
        request.asker = 1U << cpu_index();
        request.awaited = others;
    }
    spinlock_release(&request.lock, state);
}
