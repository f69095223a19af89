/*
 * ordering.h: makes every other core execute a memory barrier, then runs a callback. The caller
 * does not wait. The runtime uses this after it changes a method.
 */
#pragma once

#include <stdint.h>

#include "arm64/private_name.h"

/*
 * See objrt_port_order_cores. A core with interrupts masked delays the callback until it unmasks.
 */
void ordering_request(int (*then)(uint32_t change), uint32_t change) PRIVATE_NAME(ordering_request);

/* NULL until the first request, so that a program which makes none links none of this. */
extern void (*ordering_handler)(void) PRIVATE_NAME(ordering_handler);

/* Called from the wake-up interrupt and from the alarm. */
static inline void ordering_on_interrupt(void)
{
    void (*handler)(void) = __atomic_load_n(&ordering_handler, __ATOMIC_ACQUIRE);
    if (handler)
        handler();
}
