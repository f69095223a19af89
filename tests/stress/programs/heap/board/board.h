/* board.h: the host's stand-in for what the allocator uses of the board. */
#ifndef BOARD_BOARD_H
#define BOARD_BOARD_H

enum { BOARD_IRQ_VIRTUAL_TIMER = 27, BOARD_IRQ_PHYSICAL_TIMER = 30 };

void board_irq_send(unsigned number, unsigned cpu_mask);

#endif
