/*
 * board.h: what a board supplies to the boot code and the kernel.
 *
 * Board code keeps no variables, takes no locks and calls no library, so all of it but
 * board_cpu_start also works with the MMU off, given a stack.
 */
#ifndef BOARD_BOARD_H
#define BOARD_BOARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Start-up: core 0 only, with the MMU off */

/* Sets up the console's pins and baud rate, and lights the LED. May be called again. */
void board_init(void);

/*
 * Returns the end of the RAM that the image's data lies in, or 0 if it cannot be found out.
 * `boot_argument` is what x0 held at entry.
 */
uintptr_t board_ram_end(uintptr_t boot_argument);

/* Finds the random words that the firmware left for this boot, and returns how many there are. */
size_t board_firmware_seed(uintptr_t boot_argument, const uint32_t **words);

/* A page-aligned range to map besides the image and its RAM. None may overlap those. */
struct board_region {
    uintptr_t address;
    uintptr_t physical;
    size_t size;
    bool is_device;
};

/* Ends with an entry of size 0. */
extern const struct board_region board_regions[];

/* Cores */

/*
 * Sends core `cpu` to `entry`, at EL1 or EL2 with its MMU off. Called once for each core, with
 * the MMU on. Returns false if there is no such core.
 */
bool board_cpu_start(unsigned cpu, void (*entry)(void));

/* Console: the caller serializes writers, and readers */

/* Queues one byte, or returns false at once if the transmitter is full. */
bool board_console_put(uint8_t byte);

/* Returns the next byte received, or -1 at once if there is none. */
int board_console_get(void);

/* Waits until every queued byte has left the wire. */
void board_console_drain(void);

/* Interrupts: numbers below BOARD_IRQ_FIRST_SHARED exist once on each core */

enum {
    BOARD_IRQ_SOFTWARE_COUNT = 16,
    BOARD_IRQ_VIRTUAL_TIMER = 27,
    BOARD_IRQ_PHYSICAL_TIMER = 30,
    BOARD_IRQ_FIRST_SHARED = 32,
    BOARD_IRQ_LIMIT = 288,
};

/* Turns the controller on, with every shared interrupt disabled. Called once, on core 0. */
void board_irq_init(void);

/* Lets the calling core take interrupts, with each of its own disabled. */
void board_irq_init_cpu(void);

/* Signals no more interrupts to the calling core. */
void board_irq_stop_cpu(void);

/* How many interrupts the controller has; at most BOARD_IRQ_LIMIT. */
unsigned board_irq_count(void);

/* Enables an interrupt and routes it to the calling core. */
void board_irq_enable(unsigned number);

void board_irq_disable(unsigned number);

/* Raises a software interrupt on the cores in the bit mask, after the caller's earlier stores. */
void board_irq_send(unsigned number, unsigned cpu_mask);

struct board_irq {
    unsigned number;
    uint32_t receipt;
};

/* Takes the pending interrupt. Returns false if it has gone away. */
bool board_irq_begin(struct board_irq *irq);

/* Lets the interrupt that board_irq_begin returned come again. */
void board_irq_end(const struct board_irq *irq);

/* The calendar and random numbers */

/* Seconds since 1970, or 0 on a board with no real-time clock. */
uint64_t board_wall_seconds(void);

enum board_random {
    BOARD_RANDOM_READY,
    BOARD_RANDOM_NOT_YET,
    BOARD_RANDOM_FAULTY, /* it has been reset; do not trust its last words */
    BOARD_RANDOM_ABSENT,
};

/*
 * Takes a word from the hardware generator, starting that if need be, and never waits. The caller
 * serializes calls, and masks interrupts.
 */
enum board_random board_random_word(uint32_t *word);

/* Signs of life, and stopping */

/* Does nothing on a board with no LED. */
void board_led(bool on);

__attribute__((noreturn)) void board_reset(void);

/* Stops for good, showing the verdict if the board has a way to. Interrupts are masked. */
__attribute__((noreturn)) void board_halt(bool passed);

#endif
