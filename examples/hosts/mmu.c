/* mmu.c: the least that turns on the MMU and the caches on QEMU's virt board. */
#include "mmu.h"

enum { RAM = 0x40000000, BLOCK_BYTES = 2 << 20, ENTRIES = 512 };

/* Table entries. */
enum { BLOCK = 1, TABLE = 3, CACHED = 1 << 2, READ_ONLY = 1 << 7, SHARED = 3 << 8, USED = 1 << 10 };
#define NEVER_EXECUTE (3UL << 53)

/* MAIR: attribute 0 is a device's, and attribute 1 write-back memory's. */
#define ATTRIBUTES 0xff00UL
/* TCR: 4 GiB in 4 KiB pages, with cached and shared tables. Bit 23 turns off EL1's upper half. */
#define TRANSLATION (32UL | 0x35 << 8 | 1 << 23)
#define TRANSLATION_RESERVED_ONE (1UL << 31)
/* SCTLR: the MMU, the data cache and the instruction cache. */
#define ENABLE (1UL << 0 | 1 << 2 | 1 << 12)

static _Alignas(4096) volatile uint64_t gibibytes[4], blocks[ENTRIES];

#define TURN_ON(level, flush, translation) \
    __asm__ volatile("msr mair_" level ", %0; msr tcr_" level ", %1; msr ttbr0_" level ", %2\n" \
                     "dsb sy; tlbi " flush "; dsb sy; isb\n" \
                     "mrs x9, sctlr_" level "; orr x9, x9, %3; msr sctlr_" level ", x9; isb" \
                     : \
                     : "r"(ATTRIBUTES), "r"(translation), "r"(gibibytes), "r"(ENABLE) \
                     : "x9", "memory")

unsigned exception_level(void)
{
    uint64_t level;
    __asm__("mrs %0, CurrentEL" : "=r"(level));
    return (unsigned)level >> 2;
}

void mmu_enable(uintptr_t writable)
{
    gibibytes[0] = BLOCK | USED | NEVER_EXECUTE;
    gibibytes[1] = (uintptr_t)blocks | TABLE;
    for (uintptr_t i = 0, start = RAM; i < ENTRIES; i++, start += BLOCK_BYTES)
        blocks[i] = start | BLOCK | CACHED | SHARED | USED |
                    (start + BLOCK_BYTES <= writable ? READ_ONLY : 0);

    switch (exception_level()) {
    case 1:
        TURN_ON("el1", "vmalle1", TRANSLATION);
        break;
    case 2:
        TURN_ON("el2", "alle2", TRANSLATION | TRANSLATION_RESERVED_ONE);
        break;
    default:
        TURN_ON("el3", "alle3", TRANSLATION | TRANSLATION_RESERVED_ONE);
    }
}
