/* pl011.h: the Arm PL011 UART as the board's console. */
#ifndef BOARD_DRIVERS_PL011_H
#define BOARD_DRIVERS_PL011_H

#include <stdint.h>

/* The board defines this. */
extern const uintptr_t pl011_base;

/* Sets 115200 baud, 8 data bits, no parity, one stop bit, and drops any input so far. */
void pl011_init(uint32_t clock_hz);

#endif
