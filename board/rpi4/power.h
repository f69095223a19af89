/* power.h: the reset countdown in the BCM2711's power management block. */
#ifndef BOARD_RPI4_POWER_H
#define BOARD_RPI4_POWER_H

#include <stdint.h>

enum { POWER_TICKS_PER_SECOND = 65536, POWER_MAX_TICKS = 0xFFFFF };

/* Resets the board after `ticks`, in place of any countdown under way. */
void power_reset_after(uint32_t ticks);

void power_cancel_reset(void);

#endif
