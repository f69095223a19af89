/* pl011.h: drives an Arm PL011 UART by polling. */
#pragma once

#include "boot/boot.h"

struct pl011 {
    uintptr_t base;
};

/* The UART that pl011_console.c uses. A board that links that file defines this. */
extern const struct pl011 board_console_uart PRIVATE_NAME(board_console_uart);

enum {
    PL011_DATA = 0x00,
    PL011_FLAGS = 0x18,
    PL011_BAUD_INTEGER = 0x24,
    PL011_BAUD_FRACTION = 0x28,
    PL011_LINE_CONTROL = 0x2C,
    PL011_CONTROL = 0x30,
    PL011_INTERRUPT_MASK = 0x38,
    PL011_INTERRUPT_CLEAR = 0x44,
};

/* The bits of those registers, one register to a line. */
enum { PL011_FRAMING_ERROR = 1 << 8, PL011_BREAK = 1 << 10 };
enum { PL011_BUSY = 1 << 3, PL011_RECEIVE_EMPTY = 1 << 4, PL011_TRANSMIT_FULL = 1 << 5 };
enum { PL011_FIFOS = 1 << 4, PL011_8_BITS = 3 << 5 };
enum { PL011_ENABLE = 1 << 0, PL011_TRANSMIT = 1 << 8, PL011_RECEIVE = 1 << 9 };
enum { PL011_RECEIVED = 1 << 4, PL011_RECEIVE_TIMEOUT = 1 << 6, PL011_ALL_INTERRUPTS = 0x7FF };

enum { PL011_FIFO_SIZE = 32, PL011_FRACTION_BITS = 6, PL011_DRAIN_LIMIT_MS = 100 };

static inline bool pl011_has_flag(const struct pl011 *uart, uint32_t flag)
{
    return mmio_read(uart->base + PL011_FLAGS) & flag;
}

/* Queues one byte, or returns false at once if the transmitter is full. */
static inline bool pl011_put(const struct pl011 *uart, uint8_t byte)
{
    if (pl011_has_flag(uart, PL011_TRANSMIT_FULL))
        return false;
    mmio_write(uart->base + PL011_DATA, byte);
    return true;
}

/* Returns the next byte received, or -1 at once if there is none. */
static inline int pl011_get(const struct pl011 *uart)
{
    while (!pl011_has_flag(uart, PL011_RECEIVE_EMPTY)) {
        /* A line that goes low, as when a cable is plugged in, queues a byte that nobody sent. */
        uint32_t data = mmio_read(uart->base + PL011_DATA);
        if (!(data & (PL011_FRAMING_ERROR | PL011_BREAK)))
            return (uint8_t)data;
    }
    return -1;
}

/* Waits until every queued byte has been sent, or gives up: a disabled UART stays busy for ever. */
static inline void pl011_drain(const struct pl011 *uart)
{
    uint64_t deadline = deadline_in_ms(PL011_DRAIN_LIMIT_MS);
    while (pl011_has_flag(uart, PL011_BUSY) && !deadline_passed(deadline))
        continue;
}

/* Sets 8 data bits, no parity and one stop bit, and drops any input so far. */
static inline void pl011_init(const struct pl011 *uart, uint32_t clock_hz, uint32_t baud_rate)
{
    /* clock / (16 * baud), rounded to the nearest 64th. */
    uint32_t divisor = (uint32_t)((4 * (uint64_t)clock_hz + baud_rate / 2) / baud_rate);

    pl011_drain(uart);
    mmio_write(uart->base + PL011_CONTROL, 0);
    mmio_write(uart->base + PL011_INTERRUPT_CLEAR, PL011_ALL_INTERRUPTS);
    mmio_write(uart->base + PL011_BAUD_INTEGER, divisor >> PL011_FRACTION_BITS);
    mmio_write(uart->base + PL011_BAUD_FRACTION, divisor % (1 << PL011_FRACTION_BITS));
    /* The new divisor takes effect with this write. */
    mmio_write(uart->base + PL011_LINE_CONTROL, PL011_8_BITS | PL011_FIFOS);
    /* Earlier input was meant for the firmware or a loader. */
    for (unsigned i = 0; i < PL011_FIFO_SIZE && !pl011_has_flag(uart, PL011_RECEIVE_EMPTY); i++)
        mmio_read(uart->base + PL011_DATA);
    /*
     * The interrupt controller ignores these until a program attaches a handler. Reading every
     * byte clears both.
     */
    mmio_write(uart->base + PL011_INTERRUPT_MASK, PL011_RECEIVED | PL011_RECEIVE_TIMEOUT);
    mmio_write(uart->base + PL011_CONTROL, PL011_ENABLE | PL011_TRANSMIT | PL011_RECEIVE);
}
