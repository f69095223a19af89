/* board.c: the Raspberry Pi 4 Model B. */
#include "board/board.h"

#include "board/drivers/gicv2.h"
#include "board/drivers/pl011.h"
#include "board/rpi4/mailbox.h"
#include "board/rpi4/pins.h"
#include "board/rpi4/power.h"
#include "boot/arm64.h"

#define DEVICES_START 0xFC000000
#define DEVICES_SIZE 0x04000000

/* The firmware's page lies at address 0, which must trap, so it is mapped just below the image. */
#define FIRMWARE_PAGE 0x7F000
#define FIRMWARE_PAGE_SIZE 0x1000
#define SPIN_TABLE (FIRMWARE_PAGE + 0xD8)

enum { PIN_TX = 14, PIN_RX = 15, PIN_BLUETOOTH_TX = 32, PIN_BLUETOOTH_RX = 33, PIN_LED = 42 };
enum { CPU_COUNT = 4, USUAL_UART_CLOCK_HZ = 48000000, RESET_DELAY_TICKS = 10 };
enum { PASSED_BLINK_MS = 1000, FAILED_BLINK_MS = 100 };

const uintptr_t gicv2_distributor = 0xFF841000;
const uintptr_t gicv2_cpu_interface = 0xFF842000;
const uintptr_t pl011_base = 0xFE201000;

const struct board_region board_regions[] = {
    {DEVICES_START, DEVICES_START, DEVICES_SIZE, .is_device = true},
    {FIRMWARE_PAGE, 0, FIRMWARE_PAGE_SIZE, .is_device = false},
    {0},
};

void board_init(void)
{
    pin_set_function(PIN_LED, PIN_OUTPUT);
    board_led(true);

    /* The firmware gives the PL011 to Bluetooth, and the header's pins to the mini UART. */
    pin_set_function(PIN_BLUETOOTH_TX, PIN_INPUT);
    pin_set_function(PIN_BLUETOOTH_RX, PIN_INPUT);
    pin_set_pull(PIN_TX, PIN_PULL_NONE);
    pin_set_pull(PIN_RX, PIN_PULL_UP);
    pin_set_function(PIN_TX, PIN_ALT0);
    pin_set_function(PIN_RX, PIN_ALT0);

    /* A silent mailbox stops the boot later, and the console is needed to say so. */
    uint32_t clock_hz = mailbox_uart_clock_hz();
    pl011_init(clock_hz ? clock_hz : USUAL_UART_CLOCK_HZ);
}

uintptr_t board_ram_end(uintptr_t boot_argument)
{
    (void)boot_argument;
    return mailbox_ram_end();
}

/* The firmware's seed comes from the generator that random.c reads. */
size_t board_firmware_seed(uintptr_t boot_argument, const uint32_t **words)
{
    (void)boot_argument;
    *words = NULL;
    return 0;
}

uint64_t board_wall_seconds(void) { return 0; }

bool board_cpu_start(unsigned cpu, void (*entry)(void))
{
    if (cpu >= CPU_COUNT)
        return false;
    volatile uint64_t *slot = (volatile uint64_t *)SPIN_TABLE + cpu;
    *slot = (uintptr_t)entry;
    /* The core reads its slot with its caches off, and sleeps in wfe between reads. */
    __asm__ volatile("dc civac, %0\n\tdsb sy\n\tsev" : : "r"(slot) : "memory");
    return true;
}

void board_led(bool on) { pin_write(PIN_LED, on); }

void board_reset(void)
{
    power_reset_after(RESET_DELAY_TICKS);
    for (;;)
        wfi();
}

void board_halt(bool passed)
{
    pin_set_function(PIN_LED, PIN_OUTPUT);
    for (bool on = false;; on = !on) {
        board_led(on);
        uint64_t deadline = deadline_in_ms(passed ? PASSED_BLINK_MS : FAILED_BLINK_MS);
        while (!deadline_passed(deadline))
            continue;
    }
}
