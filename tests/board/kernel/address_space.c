/* address_space.c: walks the live page tables, for mistakes that only silicon would punish. */
#include <stdlib.h>

#include "support.h"

#define ADDRESS 0x0000FFFFFFFFF000UL
#define READ_ONLY (1UL << 7)
#define INNER_SHAREABLE (3UL << 8)
#define NEVER_EXECUTE (1UL << 53)

enum { VALID = 1, TABLE = 2, ENTRIES = 512, ROOT_SHIFT = 30, PAGE_SHIFT = 12, WRITE_BACK = 0xFF };

extern char boot_text_start[], boot_rodata_start[], boot_heap_start[];
extern const uintptr_t pl011_base, gicv2_distributor;

struct survey {
    size_t executable_bytes;
    unsigned devices_found, mistakes;
};

static void check_leaf(struct survey *survey, uint64_t entry, uintptr_t start, size_t size)
{
    uint8_t type = (uint8_t)(SYSREG(mair_el1) >> 8 * (entry >> 2 & 7));
    bool is_device = type >> 4 == 0;
    bool executable = !(entry & NEVER_EXECUTE);
    unsigned devices = (pl011_base - start < size) + (gicv2_distributor - start < size);
    uintptr_t ram_end = (uintptr_t)boot_heap_start + heap_size() + 16;

    survey->devices_found += is_device ? devices : 0;
    survey->executable_bytes += executable ? size : 0;
    survey->mistakes += start == 0 || (executable && (is_device || !(entry & READ_ONLY)));
    /* A core may prefetch from any normal memory, so there must be none beyond what exists. */
    if (!is_device)
        survey->mistakes += type != WRITE_BACK || (entry & INNER_SHAREABLE) != INNER_SHAREABLE ||
                            (entry & ADDRESS) + size > ram_end;
}

static void walk(struct survey *survey, uint64_t table, uintptr_t start, unsigned shift)
{
    for (size_t i = 0; i < ENTRIES; i++) {
        uint64_t entry = ((const uint64_t *)(table & ADDRESS))[i];
        if ((entry & VALID) && (entry & TABLE) && shift > PAGE_SHIFT)
            walk(survey, entry, start + (i << shift), shift - 9);
        else if (entry & VALID)
            check_leaf(survey, entry, start + (i << shift), 1UL << shift);
    }
}

static void survey_this_core(void *surveys)
{
    const uint64_t mmu_caches_and_sp_check = 1 << 0 | 1 << 2 | 1 << 3 | 1 << 12;
    struct survey *survey = (struct survey *)surveys + cpu_index();
    survey->mistakes = (SYSREG(sctlr_el1) & mmu_caches_and_sp_check) != mmu_caches_and_sp_check;
    walk(survey, SYSREG(ttbr0_el1), 0, ROOT_SHIFT);
}

TEST(kernel_only_code_is_executable_and_only_memory_is_cached)
{
    struct survey surveys[MAX_CPUS] = {0};
    on_every_cpu(survey_this_core, surveys);
    for (unsigned cpu = 0; cpu < MAX_CPUS; cpu++) {
        CHECK_EQ(surveys[cpu].mistakes, 0);
        CHECK_EQ(surveys[cpu].devices_found, 2);
        CHECK_EQ(surveys[cpu].executable_bytes,
                 (uintptr_t)boot_rodata_start - (uintptr_t)boot_text_start);
    }
}

TEST_FATAL(kernel_null_pointer_traps, "null pointer")
{
    volatile int *volatile pointer = NULL;
    exit(*pointer & 0); /* NOLINT(clang-analyzer-core.NullDereference) */
}
