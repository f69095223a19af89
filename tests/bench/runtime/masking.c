/* masking.c: the timer that watches for masked stretches. */
#include "masking.h"

#include <kernel/kernel.h>

/* A tick is 16 instructions. Much less, and the handler's own return would use it up. */
enum { PERIOD_TICKS = 16 };

static uint64_t last_call, longest_gap;

static void on_timer(void *unused)
{
    uint64_t gap = cpu_cycles() - last_call;
    if (gap > longest_gap)
        longest_gap = gap;
    timer_after_ticks(PERIOD_TICKS, on_timer, unused);
    last_call = cpu_cycles();
}

void masking_start(void)
{
    uintptr_t interrupts = interrupts_mask();
    longest_gap = 0;
    last_call = cpu_cycles();
    on_timer(NULL);
    interrupts_restore(interrupts);
}

unsigned long masking_stop(void)
{
    timer_stop();
    return longest_gap;
}
