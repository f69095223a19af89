/* boot.h: the host's stand-in for what the allocator uses of the boot code. */
#ifndef BOOT_BOOT_H
#define BOOT_BOOT_H

#include <stdint.h>

enum { BOOT_CPU_LIMIT = 4, BOOT_PAGE_SIZE = 4096, CACHE_LINE = 64 };

/* The machine never interrupts a fast path, so those take up no addresses. */
#define LINKED(symbol) ((uintptr_t)0)

extern _Thread_local uint64_t register_tpidrro_el0, register_elr_el1;
#define READ_SYSREG(name) register_##name
#define WRITE_SYSREG(name, value) (register_##name = (uint64_t)(value))

unsigned boot_cpu_index(void);
void relax(void);

#endif
