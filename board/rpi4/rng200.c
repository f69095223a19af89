/* rng200.c: starts the generator, checks its health and reads its FIFO. */
#include "board/rpi4/rng200.h"

#include "boot/boot.h"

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

static void start(const struct rng200 *rng)
{
    mmio_write(rng->base + BITS_TO_DISCARD, WARM_UP_BITS);
    mmio_write(rng->base + FIFO_COUNT, FIFO_THRESHOLD);
    mmio_write(rng->base + CONTROL, CONTROL_1_MHZ | CONTROL_ENABLE);
}

static void reset(const struct rng200 *rng)
{
    mmio_write(rng->base + CONTROL, 0);
    mmio_write(rng->base + STATUS, UINT32_MAX);
    mmio_write(rng->base + BIT_SOURCE_RESET, 1);
    mmio_write(rng->base + RNG_RESET, 1);
    mmio_write(rng->base + RNG_RESET, 0);
    mmio_write(rng->base + BIT_SOURCE_RESET, 0);
}

enum board_random rng200_word(const struct rng200 *rng, uint32_t *word)
{
    /* QEMU's Pi has none. */
    if (!boot_device_answers(rng->base + CONTROL))
        return BOARD_RANDOM_ABSENT;
    if (mmio_read(rng->base + STATUS) & STATUS_FAILURES) {
        reset(rng);
        return BOARD_RANDOM_FAULTY;
    }
    /* The firmware may have started it. */
    if (!(mmio_read(rng->base + CONTROL) & CONTROL_ENABLE))
        start(rng);
    if (mmio_read(rng->base + BITS_MADE) < LEAST_BITS_MADE ||
        !(mmio_read(rng->base + FIFO_COUNT) & FIFO_WORDS))
        return BOARD_RANDOM_NOT_YET;
    *word = mmio_read(rng->base + FIFO_DATA);
    /* The next caller may be another core, which must not count this word as still there. */
    dsb();
    return BOARD_RANDOM_READY;
}
