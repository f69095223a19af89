/* mask.h: this core's interrupt mask. It is forced into the runtime's sources, so it stands alone.
 */
#ifndef KERNEL_MASK_H
#define KERNEL_MASK_H

#include <stdint.h>

/* Always inlined, and never emitted. Unlike a static function, an extern inline one may call it. */
#define KERNEL_INLINE extern inline __attribute__((always_inline, gnu_inline))

KERNEL_INLINE uintptr_t mask_interrupts(void)
{
    uintptr_t state;
    __asm__ volatile("mrs %0, daif\n\tmsr daifset, #2" : "=r"(state) : : "memory");
    return state;
}

KERNEL_INLINE void restore_interrupts(uintptr_t state)
{
    __asm__ volatile("msr daif, %0" : : "r"(state) : "memory");
}

KERNEL_INLINE void unmask_interrupts(void) { __asm__ volatile("msr daifclr, #2" ::: "memory"); }

KERNEL_INLINE int interrupts_are_masked(void)
{
    const uintptr_t irq_bit = 1 << 7;
    uintptr_t state;
    __asm__ volatile("mrs %0, daif" : "=r"(state));
    return (state & irq_bit) != 0;
}

#endif
