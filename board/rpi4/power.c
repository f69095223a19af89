/* power.c: the registers of the BCM2711's watchdog. */
#include "board/rpi4/power.h"

#include "boot/arm64.h"

#define RESET_CONTROL 0xFE10001CUL
#define COUNTDOWN 0xFE100024UL
#define PASSWORD 0x5A000000U
#define PASSWORD_FIELD 0xFF000000U

enum { ACTION_FIELD = 0x30, ACTION_FULL_RESET = 0x20, CONTROL_STOP = 0x102 };

void power_reset_after(uint32_t ticks)
{
    uint32_t control = mmio_read(RESET_CONTROL) & ~(PASSWORD_FIELD | ACTION_FIELD);
    mmio_write(COUNTDOWN, PASSWORD | ticks);
    mmio_write(RESET_CONTROL, PASSWORD | control | ACTION_FULL_RESET);
}

void power_cancel_reset(void) { mmio_write(RESET_CONTROL, PASSWORD | CONTROL_STOP); }
