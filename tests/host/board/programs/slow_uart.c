/*
 * slow_uart.c: prints through a UART that takes time, as QEMU's never does.
 *
 * Link with --wrap=objrt_board_console_put, and run with --icount.
 */
#include <assert.h>
#include <kernel/kernel.h>
#include <stdio.h>

enum { BYTE_US = 5, FIFO_SIZE = 32, LINE_LENGTH = 400, TICK_US = 50 };

bool __real_objrt_board_console_put(uint8_t byte);

static volatile uint64_t sent, ticks, handler_us;

bool __wrap_objrt_board_console_put(uint8_t byte)
{
    static uint64_t empty_at;
    uint64_t now = time_us();
    if (empty_at > now + (uint64_t)FIFO_SIZE * BYTE_US)
        return false;
    empty_at = (empty_at > now ? empty_at : now) + BYTE_US;
    sent++;
    return __real_objrt_board_console_put(byte);
}

static void print_line(unsigned number) { printf("%0*u\n", LINE_LENGTH - 1, number); }

static void tick(void *unused)
{
    (void)unused;
    ticks++;
}

static void print_in_handler(void *unused)
{
    (void)unused;
    uint64_t start = time_us();
    print_line(2);
    handler_us = time_us() - start + 1;
}

int main(void)
{
    const uint64_t line_us = (uint64_t)LINE_LENGTH * BYTE_US;

    /* Interrupts keep coming while a program waits for the UART. */
    timer_every(TICK_US, tick, NULL);
    print_line(1);
    timer_stop();
    assert(ticks > line_us / TICK_US * 3 / 4);

    /* A handler does not wait at all, and its line still goes out with no further call. */
    uint64_t expected = sent + LINE_LENGTH;
    timer_after_ticks(1, print_in_handler, NULL);
    while (sent < expected)
        interrupt_wait();
    assert(handler_us < line_us / 10);

    /* More than the queue holds: the rest waits, and exit sends what is left. */
    interrupts_mask();
    for (unsigned number = 3; number <= 15; number++)
        print_line(number);
    return 0;
}
