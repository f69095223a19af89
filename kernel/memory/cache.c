/* cache.c: moves blocks between a context's cache and the pool, in batches. */
#include "kernel/memory/cache.h"

#include <stdatomic.h>

#include "kernel/memory/pool.h"

enum { REFILL_UNITS = 128, SPILL_UNITS = 128 };

static void set_busy(struct heap_cache *cache, bool busy)
{
    atomic_signal_fence(memory_order_seq_cst);
    cache->busy = busy;
    atomic_signal_fence(memory_order_seq_cst);
}

static struct heap_block *bin_refill(struct heap_bin *bin, uint32_t units)
{
    struct heap_block *run = pool_take(units, REFILL_UNITS / units);
    if (!run)
        return NULL;

    /*
     * Cut from the end, so blocks go out in address order. The first one keeps any unit left over.
     */
    uint32_t spares = run->units / units - 1;
    struct heap_block *block = block_after(run);
    struct heap_block *first = NULL;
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

static void bin_spill(struct heap_bin *bin)
{
    struct heap_block *next = bin->first;
    const ptrdiff_t units = next->units;
    ptrdiff_t spilled = 0;
    while (next && spilled < SPILL_UNITS) {
        /* Blocks freed one after another are often neighbours: join those without the lock. */
        struct heap_block *first = next, *last = next;
        check_free_memory(first->state == BLOCK_CACHED);
        for (next = next->next; next == block_at(first, -units); next = next->next)
            first = next;
        for (; next == block_at(last, units); next = next->next)
            last = next;
        first->units = (uint32_t)(((char *)last - (char *)first) / UNIT + units);
        spilled += first->units;
        pool_give(first);
    }
    *bin = (struct heap_bin){next, bin->units - (size_t)spilled};
}

struct heap_block *heap_cache_refill(struct heap_cache *cache, uint32_t units)
{
    set_busy(cache, true);
    struct heap_block *block = bin_refill(&cache->bins[units], units);
    set_busy(cache, false);
    return block;
}

void heap_cache_spill(struct heap_cache *cache, struct heap_block *block)
{
    struct heap_bin *bin = &cache->bins[block->units];
    set_busy(cache, true);
    /* A handler may have emptied it since it was found full. */
    if (bin->first)
        bin_spill(bin);
    bin_push(bin, block, block->units);
    set_busy(cache, false);
}

void heap_cache_release(struct heap_cache *cache)
{
    set_busy(cache, true);
    for (unsigned units = MIN_UNITS; units <= CACHE_MAX_UNITS; units++) {
        while (cache->bins[units].first)
            bin_spill(&cache->bins[units]);
    }
    set_busy(cache, false);
}
