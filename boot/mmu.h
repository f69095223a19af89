/* mmu.h: the address space, which is built once and never changes. */
#ifndef BOOT_MMU_H
#define BOOT_MMU_H

#include <stdint.h>

/* Writes the page tables. The MMU must be off. */
void boot_build_tables(uintptr_t ram_end);

/* In start.S. */
void boot_enable_mmu(void);
void boot_invalidate_down(uintptr_t end, uintptr_t start);

#endif
