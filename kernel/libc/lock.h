/* lock.h: the recursive lock behind the C library's retargetable locking. */
#pragma once

#include "kernel/cpu/spinlock.h"

struct __lock {
    struct spinlock spinlock;
    struct kernel_context *_Atomic owner;
    /* A stream's lock is held while the UART drains, so it leaves interrupts as they are. */
    bool interruptible;
    /* Only the owner uses these. */
    unsigned depth;
    uintptr_t interrupt_state;
};
