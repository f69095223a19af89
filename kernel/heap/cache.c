/* cache.c: moves blocks between a context's cache and the pool, in batches. */
#include "kernel/heap/cache.h"

#include <kernel/kernel.h>

#include "kernel/heap/pool.h"

enum { REFILL_UNITS = 128, SPILL_BLOCKS = 64 };

struct block *bin_refill(struct heap_bin *bin, uint32_t units)
{
    struct block *run = pool_take(units, REFILL_UNITS / units);
    if (!run)
        return NULL;

    /* Cut from the end, so that blocks are handed out in order. The first keeps any odd unit. */
    uint32_t spares = run->units / units - 1;
    struct block *block = block_after(run);
    struct block *first = NULL;
    for (uint32_t i = 0; i < spares; i++) {
        block = block_at(block, -(ptrdiff_t)units);
        block->units = units;
        block->state = BLOCK_CACHED;
        block->follows_free = false;
        block->next = first;
        first = block;
    }
    run->units -= spares * units;
    *bin = (struct heap_bin){first, (size_t)spares * units};
    return run;
}

void bin_spill(struct heap_bin *bin)
{
    /* Blocks freed one after another are often neighbours: join those without the pool's lock. */
    struct heap_bin rest = *bin;
    uint32_t units = rest.first->units;
    struct block *start = bin_pop(&rest, units);
    struct block *end = block_at(start, units);
    for (unsigned count = 1;; count++) {
        struct block *block = rest.first && count < SPILL_BLOCKS ? bin_pop(&rest, units) : NULL;
        if (block && block->state != BLOCK_CACHED)
            kernel_panic("the heap is corrupt: freed memory was written to");
        if (block == end) {
            end = block_at(block, units);
        } else if (block == block_at(start, -(ptrdiff_t)units)) {
            start = block;
        } else {
            start->units = (uint32_t)(((char *)end - (char *)start) / UNIT);
            pool_give(start);
            if (!block)
                break;
            start = block;
            end = block_at(block, units);
        }
    }
    *bin = rest;
}

void heap_cache_release(struct heap_cache *cache)
{
    for (unsigned units = MIN_UNITS; units <= CACHE_MAX_UNITS; units++) {
        while (cache->bins[units].first)
            bin_spill(&cache->bins[units]);
    }
}
