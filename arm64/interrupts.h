/*
 * interrupts.h: masks and unmasks the calling core's interrupts.
 *
 * A write to the mask takes effect in program order, so none needs a barrier to be safe. But the
 * architecture lets a pending interrupt wait until the next isb, so a loop that unmasks only
 * briefly may never take it. Such a loop needs irq_restore_and_take_pending, or an isb of its own.
 */
#pragma once

#include <stdint.h>

/* Always inlined, and never emitted. Unlike a static function, an extern inline one may call it. */
#define ARM64_INLINE extern inline __attribute__((always_inline, gnu_inline))

ARM64_INLINE uintptr_t irq_state(void)
{
    uintptr_t state;
    __asm__ volatile("mrs %0, daif" : "=r"(state));
    return state;
}

/* Returns the state for irq_restore. */
ARM64_INLINE uintptr_t irq_mask(void)
{
    uintptr_t state;
    __asm__ volatile("mrs %0, daif; msr daifset, #2" : "=r"(state) : : "memory");
    return state;
}

/* For firmware whose handlers may also be reached by FIQ. */
ARM64_INLINE uintptr_t irq_and_fiq_mask(void)
{
    uintptr_t state = irq_state();
    __asm__ volatile("msr daifset, #3" : : : "memory");
    return state;
}

ARM64_INLINE void irq_restore(uintptr_t state)
{
    __asm__ volatile("msr daif, %0" : : "r"(state) : "memory");
}

/* If this unmasks a pending interrupt, its handler has run when this returns. */
ARM64_INLINE void irq_restore_and_take_pending(uintptr_t state)
{
    __asm__ volatile("msr daif, %0; isb" : : "r"(state) : "memory");
}

ARM64_INLINE void irq_unmask(void) { __asm__ volatile("msr daifclr, #2" : : : "memory"); }

/* The bit of a state that is set while IRQs are masked. */
enum { IRQ_STATE_MASKED = 1 << 7 };
