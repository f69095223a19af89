/* uart_interrupt.c: echoes a line from the UART's interrupt, on core 3. */
#include <kernel/kernel.h>
#include <stdio.h>

#ifndef UART_INTERRUPT
#define UART_INTERRUPT 33
#endif

static volatile bool done;

static void echo(void *unused)
{
    (void)unused;
    for (int byte; (byte = console_poll()) >= 0;) {
        done |= byte == '\n';
        if (!done)
            printf("%c%u", byte, cpu_index());
    }
}

static void echo_one_line(void *unused)
{
    interrupt_attach(UART_INTERRUPT, echo, unused);
    while (!done)
        delay_us(100);
    interrupt_detach(UART_INTERRUPT);
}

int main(void)
{
    cpu_start(3, echo_one_line, NULL);
    cpu_join(3);
    return 0;
}
