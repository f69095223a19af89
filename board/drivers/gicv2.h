/* gicv2.h: the Arm GICv2 as the board's interrupt controller. The board defines its addresses. */
#ifndef BOARD_DRIVERS_GICV2_H
#define BOARD_DRIVERS_GICV2_H

#include <stdint.h>

extern const uintptr_t gicv2_distributor;
extern const uintptr_t gicv2_cpu_interface;

#endif
