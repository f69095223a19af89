/* random.c: implements board.h's random numbers on the BCM2711's RNG200. */
#include "board/board.h"
#include "boot/arm64.h"
#include "boot/boot.h"

#define RNG_BASE 0xFE104000UL
#define STATUS_FAILURES (1U << 31 | 1U << 5) /* locked out; failed its NIST tests */

enum {
    CONTROL = 0x00,
    RNG_RESET = 0x04,
    BIT_SOURCE_RESET = 0x08,
    BITS_MADE = 0x0C,
    BITS_TO_DISCARD = 0x10,
    STATUS = 0x18,
    FIFO_DATA = 0x20,
    FIFO_COUNT = 0x24,
};

enum { CONTROL_ENABLE = 0x1FFF, CONTROL_1_MHZ = 3 << 13 };
enum { FIFO_WORDS = 0xFF, FIFO_THRESHOLD = 2 << 8 };
enum { WARM_UP_BITS = 0x40000, LEAST_BITS_MADE = 17 };

static void start(void)
{
    mmio_write(RNG_BASE + BITS_TO_DISCARD, WARM_UP_BITS);
    mmio_write(RNG_BASE + FIFO_COUNT, FIFO_THRESHOLD);
    mmio_write(RNG_BASE + CONTROL, CONTROL_1_MHZ | CONTROL_ENABLE);
}

static void reset(void)
{
    mmio_write(RNG_BASE + CONTROL, 0);
    mmio_write(RNG_BASE + STATUS, UINT32_MAX);
    mmio_write(RNG_BASE + BIT_SOURCE_RESET, 1);
    mmio_write(RNG_BASE + RNG_RESET, 1);
    mmio_write(RNG_BASE + RNG_RESET, 0);
    mmio_write(RNG_BASE + BIT_SOURCE_RESET, 0);
}

enum board_random board_random_word(uint32_t *word)
{
    /* QEMU's Pi has none. */
    if (!objrt_boot_device_answers(RNG_BASE + CONTROL))
        return BOARD_RANDOM_ABSENT;
    if (mmio_read(RNG_BASE + STATUS) & STATUS_FAILURES) {
        reset();
        return BOARD_RANDOM_FAULTY;
    }
    /* The firmware may have started it. */
    if (!(mmio_read(RNG_BASE + CONTROL) & CONTROL_ENABLE))
        start();
    if (mmio_read(RNG_BASE + BITS_MADE) < LEAST_BITS_MADE ||
        !(mmio_read(RNG_BASE + FIFO_COUNT) & FIFO_WORDS))
        return BOARD_RANDOM_NOT_YET;
    *word = mmio_read(RNG_BASE + FIFO_DATA);
    /* The next caller may be another core, which must not count this word as still there. */
    dsb();
    return BOARD_RANDOM_READY;
}
