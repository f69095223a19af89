/* real_clock.c: with --wrap=mailbox_uart_clock_hz, gives a real Pi's answer in place of QEMU's. */
#include <stdint.h>

uint32_t __wrap_mailbox_uart_clock_hz(void) { return 48000000; }
