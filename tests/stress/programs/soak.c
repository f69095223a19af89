/* soak.c: mixed work on every core and in every core's timer handler, for argv[1] seconds. */
#include <kernel/kernel.h>
#include <objrt/objrt.h>
#include <stdio.h>
#include <stdlib.h>

#include "mixed_work.h"

enum { CORES = 4, TICK_US = 500, WARM_UP_STEPS = 20000, SECOND_US = 1000000 };

static struct worker programs[CORES], handlers[CORES];
static uint64_t end_us;

static void step_in_handler(void *worker) { work_step(worker); }

static void run_core(void *unused)
{
    (void)unused;
    unsigned core = cpu_index();
    timer_every(TICK_US + core, step_in_handler, &handlers[core]);
    do
        work_step(&programs[core]);
    while (time_us() < end_us || __atomic_load_n(&handlers[core].steps, __ATOMIC_RELAXED) == 0);
    timer_stop();
}

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    /* Caches grow until they hold every selector; from then on nothing may. */
    work_begin();
    for (struct worker alone = {.seed = 1}; alone.steps < WARM_UP_STEPS;)
        work_step(&alone);
    work_end();
    size_t heap = heap_used(), arena = objrt_arena_used();

    work_begin();
    end_us = time_us() + strtoul(argv[1], NULL, 10) * SECOND_US;
    for (unsigned core = 0; core < CORES; core++) {
        programs[core] = (struct worker){.number = core, .seed = core};
        handlers[core] = (struct worker){.number = CORES + core, .is_handler = true, .seed = ~core};
    }
    for (unsigned core = 1; core < CORES; core++)
        cpu_start(core, run_core, NULL);
    run_core(NULL);
    for (unsigned core = 1; core < CORES; core++)
        cpu_join(core);
    work_end();

    /* The last changed methods take memory until interrupts have put them back in the table. */
    for (end_us = time_us() + 10UL * SECOND_US; objrt_arena_used() > arena && time_us() < end_us;)
        delay_us(TICK_US);
    size_t heap_after = heap_used(), arena_after = objrt_arena_used();
    for (unsigned core = 0; core < CORES; core++) {
        printf("core %u: %lu steps, and %lu in handlers\n", core,
               (unsigned long)programs[core].steps, (unsigned long)handlers[core].steps);
    }
    printf("heap %zu then %zu, arena %zu then %zu\n", heap, heap_after, arena, arena_after);
    return heap_after == heap && arena_after == arena ? 0 : 1;
}
