/* ordering.h: has every core pass a barrier, with no waiting, and then calls back. */
#ifndef KERNEL_CPU_ORDERING_H
#define KERNEL_CPU_ORDERING_H

#include <stdint.h>

#include "arm64/private_name.h"

/* As objrt_port_order_cores. A core with interrupts masked delays the call back until it unmasks.
 */
void ordering_request(int (*then)(uint32_t change), uint32_t change) PRIVATE_NAME(ordering_request);

/* NULL until the first request, so that a program which makes none links none of this. */
extern void (*ordering_handler)(void) PRIVATE_NAME(ordering_handler);

/* For a wake-up or the alarm. */
static inline void ordering_on_interrupt(void)
{
    void (*handler)(void) = __atomic_load_n(&ordering_handler, __ATOMIC_ACQUIRE);
    if (handler)
        handler();
}

#endif
