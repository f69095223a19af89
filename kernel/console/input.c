/* input.c: reads the UART by polling, for one core or handler at a time. */
#include <kernel/kernel.h>

#include "board/board.h"
#include "kernel/console/console.h"
#include "kernel/console/direct.h"
#include "kernel/cpu/spinlock.h"

enum { FAST_POLLS = 500, SLEEP_US = 500 };

static struct {
    struct spinlock lock;
    atomic_bool ended;
} input;

int console_poll(void)
{
    uintptr_t state = spinlock_acquire(&input.lock);
    int byte = board_console_get();
    spinlock_release(&input.lock, state);
    return byte;
}

int console_read(void)
{
    int byte;
    /* Poll quickly at first, then sleep between polls, for less time than the FIFO takes to fill.
     */
    for (uint64_t polls = 0; (byte = console_poll()) < 0; polls++)
        delay_us(polls < FAST_POLLS ? 1 : SLEEP_US);
    return byte;
}

int console_read_text(void)
{
    int byte = input.ended ? BOOT_END_OF_INPUT : console_read();
    if (byte == BOOT_END_OF_INPUT) {
        input.ended = true;
        return -1;
    }
    return byte == '\r' && console_is_terminal() ? '\n' : byte;
}
