/* interrupts.h: the host's stand-in for masking. It is included first, for the sake of the lock. */
#ifndef ARM64_INTERRUPTS_H
#define ARM64_INTERRUPTS_H

#include <stdint.h>

enum { IRQ_STATE_MASKED = 1 };

uintptr_t irq_state(void);
uintptr_t irq_mask(void);
void irq_restore(uintptr_t state);

/* objrt_fair_try's exclusive pair, which only ever replaces 0. */
#define __builtin_arm_ldaex(place) __atomic_load_n(place, __ATOMIC_ACQUIRE)
#define __builtin_arm_stlex(value, place) (!__sync_bool_compare_and_swap(place, 0, value))

#endif
