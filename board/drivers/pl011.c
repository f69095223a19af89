/* pl011.c: implements board.h's console on a PL011, by polling. */
#include "board/drivers/pl011.h"

#include "board/board.h"
#include "boot/arm64.h"

enum {
    DATA = 0x00,
    FLAGS = 0x18,
    BAUD_INTEGER = 0x24,
    BAUD_FRACTION = 0x28,
    LINE_CONTROL = 0x2C,
    CONTROL = 0x30,
    INTERRUPT_MASK = 0x38,
    INTERRUPT_CLEAR = 0x44,
};

enum { DATA_FRAMING_ERROR = 1 << 8, DATA_BREAK = 1 << 10 };
enum { FLAG_BUSY = 1 << 3, FLAG_RECEIVE_EMPTY = 1 << 4, FLAG_TRANSMIT_FULL = 1 << 5 };
enum { LINE_FIFOS = 1 << 4, LINE_8_BITS = 3 << 5 };
enum { CONTROL_ENABLE = 1 << 0, CONTROL_TRANSMIT = 1 << 8, CONTROL_RECEIVE = 1 << 9 };
enum { INTERRUPT_RECEIVE = 1 << 4, INTERRUPT_RECEIVE_TIMEOUT = 1 << 6, ALL_INTERRUPTS = 0x7FF };
enum { FIFO_SIZE = 32, BAUD_RATE = 115200, FRACTION_BITS = 6, DRAIN_LIMIT_MS = 100 };

static bool has_received(void) { return !(mmio_read(pl011_base + FLAGS) & FLAG_RECEIVE_EMPTY); }

void pl011_init(uint32_t clock_hz)
{
    /* clock / (16 * baud), rounded to the nearest 64th. */
    uint32_t divisor = (uint32_t)((4 * (uint64_t)clock_hz + BAUD_RATE / 2) / BAUD_RATE);

    board_console_drain();
    mmio_write(pl011_base + CONTROL, 0);
    mmio_write(pl011_base + INTERRUPT_CLEAR, ALL_INTERRUPTS);
    mmio_write(pl011_base + BAUD_INTEGER, divisor >> FRACTION_BITS);
    mmio_write(pl011_base + BAUD_FRACTION, divisor % (1 << FRACTION_BITS));
    /* This write is what latches the divisor. */
    mmio_write(pl011_base + LINE_CONTROL, LINE_8_BITS | LINE_FIFOS);
    /* What came before now was meant for the firmware or a loader. */
    for (unsigned i = 0; i < FIFO_SIZE && has_received(); i++)
        mmio_read(pl011_base + DATA);
    /* The controller holds these back until a program attaches them. Reading every byte ends both.
     */
    mmio_write(pl011_base + INTERRUPT_MASK, INTERRUPT_RECEIVE | INTERRUPT_RECEIVE_TIMEOUT);
    mmio_write(pl011_base + CONTROL, CONTROL_ENABLE | CONTROL_TRANSMIT | CONTROL_RECEIVE);
}

bool board_console_put(uint8_t byte)
{
    if (mmio_read(pl011_base + FLAGS) & FLAG_TRANSMIT_FULL)
        return false;
    mmio_write(pl011_base + DATA, byte);
    return true;
}

int board_console_get(void)
{
    while (has_received()) {
        /* A line that goes low, as when a cable is plugged in, queues a byte that nobody sent. */
        uint32_t data = mmio_read(pl011_base + DATA);
        if (!(data & (DATA_FRAMING_ERROR | DATA_BREAK)))
            return (uint8_t)data;
    }
    return -1;
}

void board_console_drain(void)
{
    /* A UART left disabled, or stalled by flow control, with bytes queued stays busy for ever. */
    uint64_t deadline = deadline_in_ms(DRAIN_LIMIT_MS);
    while ((mmio_read(pl011_base + FLAGS) & FLAG_BUSY) && !deadline_passed(deadline))
        continue;
}
