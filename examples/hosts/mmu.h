/* mmu.h: stands in for the part of your firmware that turns on the MMU, on QEMU's virt board. */
#ifndef MMU_H
#define MMU_H

#include <stdint.h>

/*
 * Maps the devices and the first GiB of RAM to their own addresses and turns the caches on, at EL1,
 * EL2 or EL3. RAM is read-only below `writable`, rounded down to 2 MiB.
 */
void mmu_enable(uintptr_t writable);

/* 1, 2 or 3. */
unsigned exception_level(void);

#endif
