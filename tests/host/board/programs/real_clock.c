/*
 * real_clock.c: gives a real Pi's UART clock in place of QEMU's.
 *
 * Link with --wrap=objrt_mailbox_uart_clock_hz.
 */
#include <stdint.h>

uint32_t __wrap_objrt_mailbox_uart_clock_hz(const void *mailbox)
{
    (void)mailbox;
    return 48000000;
}
