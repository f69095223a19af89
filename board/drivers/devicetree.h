/* devicetree.h: finds the size of RAM in a flattened device tree. */
#ifndef BOARD_DRIVERS_DEVICETREE_H
#define BOARD_DRIVERS_DEVICETREE_H

#include <stdint.h>

/*
 * Returns the end of the first range of the first memory node, or 0 if `tree` is not a device
 * tree or has no such node. Addresses and sizes must be two cells wide.
 */
uintptr_t devicetree_ram_end(uintptr_t tree);

#endif
