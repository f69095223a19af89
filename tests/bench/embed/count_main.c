/* count_main.c: starts the runtime in picolibc's firmware, and counts main's instructions. */
#include <objrt/port.h>
#include <stdio.h>

#include "mmu.h"

int __real_main(int argc, char **argv);

static char arena[1 << 20];

/* With -icount, the cycle counter counts instructions. */
static unsigned long cycles(void)
{
    unsigned long count;
    __asm__ volatile("isb; mrs %0, pmccntr_el0" : "=r"(count));
    return count;
}

int __wrap_main(int argc, char **argv)
{
    enum { COUNTERS_ON = 1, CYCLE_COUNTER = 31 };
    mmu_enable(0);
    objrt_init(arena, sizeof arena);
    __asm__ volatile("msr pmcr_el0, %0; msr pmcntenset_el0, %1"
                     :
                     : "r"((unsigned long)COUNTERS_ON), "r"(1UL << CYCLE_COUNTER));
    unsigned long start = cycles();
    int status = __real_main(argc, argv);
    printf("pass_1=%lu\n", cycles() - start);
    return status;
}
