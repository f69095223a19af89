/*
 * mailbox.h: questions for the VideoCore firmware.
 *
 * Ask only with the MMU off: the firmware does not see the cores' caches.
 */
#ifndef BOARD_RPI4_MAILBOX_H
#define BOARD_RPI4_MAILBOX_H

#include <stdint.h>

/* Each returns 0 if the firmware does not answer. */
uint32_t mailbox_uart_clock_hz(void);
uintptr_t mailbox_ram_end(void);

#endif
