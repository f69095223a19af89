/*
 * reclaim_race.c: a handler runs out of memory, and so empties the program's cache, at instructions
 * all over malloc, calloc and free. Run it with --icount.
 */
#include <assert.h>
#include <kernel/kernel.h>
#include <stdlib.h>

/* Enough blocks to fill a bin, so that the slow paths run too. */
enum { BLOCKS = 48, SIZE = 500, INTERRUPTS = 5000, MOST_TICKS = 509 };

static void *(*volatile allocate)(size_t) = malloc;
static void *(*volatile allocate_zeroed)(size_t, size_t) = calloc;
static volatile unsigned interrupts;

static void run_out_of_memory(void *unused)
{
    assert(!allocate(heap_size() - 32));
    if (++interrupts < INTERRUPTS)
        timer_after_ticks(8 + interrupts % MOST_TICKS, run_out_of_memory, unused);
}

int main(void)
{
    size_t before = heap_used();
    timer_after(1, run_out_of_memory, NULL);
    while (interrupts < INTERRUPTS) {
        volatile unsigned *blocks[BLOCKS];
        for (unsigned i = 0; i < BLOCKS; i++) {
            blocks[i] = i % 4 ? allocate(SIZE) : allocate_zeroed(1, SIZE);
            *blocks[i] = i;
        }
        for (unsigned i = 0; i < BLOCKS; i++) {
            assert(*blocks[i] == i);
            free((void *)blocks[i]);
        }
    }
    assert(heap_used() == before);
    return 0;
}
