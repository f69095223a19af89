/* gicv2.c: implements board.h's interrupts on a GICv2, with or without its security extension. */
#include "board/drivers/gicv2.h"

#include "board/board.h"
#include "boot/arm64.h"

enum {
    GICD_CTLR = 0x000,
    GICD_TYPER = 0x004,
    GICD_IGROUPR = 0x080,
    GICD_ISENABLER = 0x100,
    GICD_ICENABLER = 0x180,
    GICD_ICPENDR = 0x280,
    GICD_IPRIORITYR = 0x400,
    GICD_ITARGETSR = 0x800,
    GICD_SGIR = 0xF00,
};

enum { GICC_CTLR = 0x00, GICC_PMR = 0x04, GICC_IAR = 0x0C, GICC_EOIR = 0x10 };

enum {
    ENABLE = 1,
    TYPER_BANKS = 0x1F,
    IAR_NUMBER = 0x3FF,
    SGIR_TARGETS_SHIFT = 16,
    /* One priority for all, so handlers never nest. */
    PRIORITY = 0xA0,
    PRIORITY_THRESHOLD = 0xF0,
    BANK_SIZE = 32,
};

static uintptr_t bank_register(unsigned first_register, unsigned number)
{
    return gicv2_distributor + first_register + sizeof(uint32_t) * (number / BANK_SIZE);
}

static volatile uint8_t *byte_register(unsigned first_register, unsigned number)
{
    return (volatile uint8_t *)(gicv2_distributor + first_register + number);
}

static void reset_bank(unsigned first_number)
{
    mmio_write(bank_register(GICD_ICENABLER, first_number), UINT32_MAX);
    mmio_write(bank_register(GICD_ICPENDR, first_number), UINT32_MAX);
    /*
     * The non-secure side of a GIC ignores this. Without the security extension, it moves the
     * interrupts that firmware put in group 1 to the group that ENABLE turns on.
     */
    mmio_write(bank_register(GICD_IGROUPR, first_number), 0);
}

unsigned board_irq_count(void)
{
    unsigned count = BANK_SIZE * ((mmio_read(gicv2_distributor + GICD_TYPER) & TYPER_BANKS) + 1);
    return count < BOARD_IRQ_LIMIT ? count : BOARD_IRQ_LIMIT;
}

void board_irq_init(void)
{
    unsigned count = board_irq_count();
    for (unsigned number = BOARD_IRQ_FIRST_SHARED; number < count; number += BANK_SIZE)
        reset_bank(number);
    mmio_write(gicv2_distributor + GICD_CTLR, ENABLE);
}

void board_irq_init_cpu(void)
{
    reset_bank(0);
    mmio_write(gicv2_cpu_interface + GICC_PMR, PRIORITY_THRESHOLD);
    mmio_write(gicv2_cpu_interface + GICC_CTLR, ENABLE);
}

void board_irq_stop_cpu(void) { mmio_write(gicv2_cpu_interface + GICC_CTLR, 0); }

void board_irq_enable(unsigned number)
{
    *byte_register(GICD_IPRIORITYR, number) = PRIORITY;
    /* The target of a private interrupt reads as the calling core. */
    if (number >= BOARD_IRQ_FIRST_SHARED)
        *byte_register(GICD_ITARGETSR, number) = *byte_register(GICD_ITARGETSR, 0);
    mmio_write(bank_register(GICD_ISENABLER, number), 1U << number % BANK_SIZE);
}

void board_irq_disable(unsigned number)
{
    mmio_write(bank_register(GICD_ICENABLER, number), 1U << number % BANK_SIZE);
    dsb();
}

void board_irq_send(unsigned number, unsigned cpu_mask)
{
    dsb();
    mmio_write(gicv2_distributor + GICD_SGIR, cpu_mask << SGIR_TARGETS_SHIFT | number);
}

bool board_irq_begin(struct board_irq *irq)
{
    irq->receipt = mmio_read(gicv2_cpu_interface + GICC_IAR);
    irq->number = irq->receipt & IAR_NUMBER;
    /* The handler must read neither memory nor a system register ahead of its interrupt. */
    dsb();
    isb();
    return irq->number < BOARD_IRQ_LIMIT;
}

void board_irq_end(const struct board_irq *irq)
{
    /* The handler's write that quietens its device must land first. */
    dsb();
    mmio_write(gicv2_cpu_interface + GICC_EOIR, irq->receipt);
}
