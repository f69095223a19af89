/* board.c: QEMU's `virt` machine. */
#include "board/board.h"

#include "board/drivers/devicetree.h"
#include "board/drivers/gicv2.h"
#include "board/drivers/pl011.h"
#include "boot/arm64.h"

#define DEVICES_START 0x08000000
#define DEVICES_END 0x0A200000
#define RAM_START 0x40000000
#define PL031_SECONDS 0x09010000
#define UART_CLOCK_HZ 24000000

#define PSCI_CPU_ON 0xC4000003
#define PSCI_SYSTEM_OFF 0x84000008
#define PSCI_SYSTEM_RESET 0x84000009
#define ID_AA64PFR0_EL2 0xF00

const uintptr_t gicv2_distributor = 0x08000000;
const uintptr_t gicv2_cpu_interface = 0x08010000;
const uintptr_t pl011_base = 0x09000000;

const struct board_region board_regions[] = {
    {DEVICES_START, DEVICES_START, DEVICES_END - DEVICES_START, .is_device = true},
    {0},
};

void board_init(void) { pl011_init(UART_CLOCK_HZ); }

/* QEMU passes a kernel its device tree, and leaves firmware's at the start of RAM. */
static uintptr_t device_tree(uintptr_t boot_argument)
{
    return boot_argument ? boot_argument : RAM_START;
}

uintptr_t board_ram_end(uintptr_t boot_argument)
{
    return devicetree_ram_end(device_tree(boot_argument));
}

size_t board_firmware_seed(uintptr_t boot_argument, const uint32_t **words)
{
    return devicetree_find(device_tree(boot_argument), "chosen", "rng-seed", words);
}

uint64_t board_wall_seconds(void) { return mmio_read(PL031_SECONDS); }

enum board_random board_random_word(uint32_t *word)
{
    *word = 0;
    return BOARD_RANDOM_ABSENT;
}

#define PSCI_CLOBBERS \
    "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13", "x14", "x15", "x16", \
        "x17", "memory"

static int64_t psci_call(uint64_t function, uint64_t first, uint64_t second)
{
    /* QEMU answers from the level above the highest that the core has. */
    bool has_el2 = READ_SYSREG(id_aa64pfr0_el1) & ID_AA64PFR0_EL2;
    register uint64_t x0 __asm__("x0") = function;
    register uint64_t x1 __asm__("x1") = first;
    register uint64_t x2 __asm__("x2") = second;
    if (has_el2)
        __asm__ volatile("smc #0" : "+r"(x0), "+r"(x1), "+r"(x2) : : PSCI_CLOBBERS);
    else
        __asm__ volatile("hvc #0" : "+r"(x0), "+r"(x1), "+r"(x2) : : PSCI_CLOBBERS);
    return (int64_t)x0;
}

bool board_cpu_start(unsigned cpu, void (*entry)(void))
{
    dsb();
    return psci_call(PSCI_CPU_ON, cpu, (uintptr_t)entry) == 0;
}

void board_led(bool on) { (void)on; }

__attribute__((noreturn)) static void stop_machine(uint64_t function)
{
    psci_call(function, 0, 0);
    for (;;)
        wfi();
}

void board_reset(void) { stop_machine(PSCI_SYSTEM_RESET); }

void board_halt(bool passed)
{
    (void)passed;
    stop_machine(PSCI_SYSTEM_OFF);
}
