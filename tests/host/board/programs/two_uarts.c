/* two_uarts.c: drives virt's second PL011 while the first is the console. */
#include <stdio.h>

#include "board/drivers/pl011.h"

int main(void)
{
    const struct pl011 second = {.base = 0x09040000};
    pl011_init(&second, 24000000, 9600);
    for (const char *text = "second"; *text; text++) {
        putchar('1');
        fflush(stdout);
        while (!pl011_put(&second, (uint8_t)*text))
            continue;
    }
    pl011_drain(&second);
    printf(" %u %u\n", mmio_read(board_console_uart.base + PL011_BAUD_INTEGER),
           mmio_read(second.base + PL011_BAUD_INTEGER));
    return 0;
}
