/* lock.c: the runtime lock, waiting for a lock, and the checks that locks work and are in order. */
#include "support/lock.h"

#include "support/context.h"
#include "support/fatal.h"

spinlock_t objrt_runtime_lock;
bool objrt_is_unprivileged;

SMALL void objrt_spin_wait(spinlock_t *lock)
{
    struct objrt_fair_waiter waiter = {0};
    while (!objrt_fair_poll(lock, &waiter))
        __asm__ volatile("yield");
}

enum { SCTLR_MMU = 1 << 0, SCTLR_DATA_CACHE = 1 << 2, CURRENT_EL_SHIFT = 2 };

void objrt_require_exclusives(void)
{
    if (objrt_is_unprivileged)
        return;
    uint64_t level = __builtin_arm_rsr64("CurrentEL") >> CURRENT_EL_SHIFT;
    uint64_t control;
    if (level == 1)
        __asm__ volatile("mrs %0, sctlr_el1" : "=r"(control));
    else if (level == 2)
        __asm__ volatile("mrs %0, sctlr_el2" : "=r"(control));
    else
        __asm__ volatile("mrs %0, sctlr_el3" : "=r"(control));
    /* Straight to the port: libc's formatting may make unaligned accesses, which now fault. */
    if (~control & (SCTLR_MMU | SCTLR_DATA_CACHE))
        objrt_port_fatal("the MMU or the data cache is off; turn both on before objrt_init");
}

#ifdef OBJRT_DEBUG
void objrt_check_lock(enum lock_rank rank)
{
    objrt_require_exclusives();
    struct context *context = runtime_context();
    if (context->held_locks >> rank)
        objrt_fatal("lock order violated: taking a lock of rank %d while holding ranks %#lx", rank,
                    (unsigned long)context->held_locks);
    context->held_locks |= 1UL << rank;
}

void objrt_assert_locked(enum lock_rank rank)
{
    if (!(runtime_context()->held_locks >> rank & 1))
        objrt_fatal("the lock of rank %d is not held", rank);
}

void objrt_check_unlock(enum lock_rank rank)
{
    objrt_assert_locked(rank);
    runtime_context()->held_locks &= ~(1UL << rank);
}
#endif
