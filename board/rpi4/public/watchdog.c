/* watchdog.c: the Pi's watchdog, in milliseconds. */
#include <kernel/kernel.h>
#include <kernel/rpi4.h>

#include "board/rpi4/devices.h"

#define TICKS(milliseconds) ((uint32_t)(milliseconds) * POWER_TICKS_PER_SECOND / 1000)

_Static_assert(TICKS(WATCHDOG_MAX_MS) <= POWER_MAX_TICKS, "the countdown must fit its register");

void watchdog_feed(unsigned milliseconds)
{
    if (milliseconds == 0 || milliseconds > WATCHDOG_MAX_MS)
        kernel_panic("watchdog_feed: the time must be from 1 to 15999 ms");
    power_reset_after(&rpi4_power, TICKS(milliseconds));
}

void watchdog_stop(void) { power_cancel_reset(&rpi4_power); }
