/* gicv2_interrupts.c: board.h's interrupts, for a board whose controller is a GICv2. */
#include "board/drivers/gicv2.h"

void board_irq_init(void) { gicv2_init(&board_gic); }

void board_irq_init_cpu(void) { gicv2_init_cpu(&board_gic); }

void board_irq_stop_cpu(void) { gicv2_stop_cpu(&board_gic); }

unsigned board_irq_count(void) { return gicv2_count(&board_gic); }

void board_irq_enable(unsigned number) { gicv2_enable(&board_gic, number); }

void board_irq_disable(unsigned number) { gicv2_disable(&board_gic, number); }

void board_irq_send(unsigned number, unsigned cpu_mask)
{
    gicv2_send(&board_gic, number, cpu_mask);
}

bool board_irq_begin(struct board_irq *irq) { return gicv2_begin(&board_gic, irq); }

void board_irq_end(const struct board_irq *irq) { gicv2_end(&board_gic, irq); }
