/* ordering.h: has every core pass a barrier, with no waiting, and then calls back. */
#ifndef KERNEL_ORDERING_H
#define KERNEL_ORDERING_H

#include <stdint.h>

/* As objrt_port_order_cores. A core with interrupts masked delays the call back until it unmasks.
 */
void objrt_ordering_request(int (*then)(uint32_t change), uint32_t change);

/* NULL until the first request, so that a program which makes none links none of this. */
extern void (*objrt_ordering_handler)(void);

/* For a wake-up or the alarm. */
static inline void ordering_on_interrupt(void)
{
    void (*handler)(void) = __atomic_load_n(&objrt_ordering_handler, __ATOMIC_ACQUIRE);
    if (handler)
        handler();
}

#endif
