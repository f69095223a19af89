/* power.h: drives the watchdog, a countdown to reset in the BCM2711's power management block. */
#pragma once

#include "boot/boot.h"

struct power {
    uintptr_t base;
};

enum { POWER_TICKS_PER_SECOND = 65536, POWER_MAX_TICKS = 0xFFFFF };

enum { POWER_RESET_CONTROL = 0x1C, POWER_COUNTDOWN = 0x24 };
enum { POWER_ACTION_FIELD = 0x30, POWER_FULL_RESET = 0x20, POWER_STOP = 0x102 };

/* The block ignores a write that lacks this. */
#define POWER_PASSWORD 0x5A000000U
#define POWER_PASSWORD_FIELD 0xFF000000U

/* Resets the board after `ticks`, in place of any countdown under way. */
static inline void power_reset_after(const struct power *power, uint32_t ticks)
{
    uint32_t control =
        mmio_read(power->base + POWER_RESET_CONTROL) & ~(POWER_PASSWORD_FIELD | POWER_ACTION_FIELD);
    mmio_write(power->base + POWER_COUNTDOWN, POWER_PASSWORD | ticks);
    mmio_write(power->base + POWER_RESET_CONTROL, POWER_PASSWORD | control | POWER_FULL_RESET);
}

static inline void power_cancel_reset(const struct power *power)
{
    mmio_write(power->base + POWER_RESET_CONTROL, POWER_PASSWORD | POWER_STOP);
}
