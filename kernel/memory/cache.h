/*
 * cache.h: the small free blocks that one context keeps, so that it rarely needs the pool's lock.
 *
 * There is one bin, a list of blocks, for each size.
 */
#pragma once

#include "arm64/private_name.h"
#include "kernel/memory/block.h"

/* Blocks of up to 512 bytes are cached, and at most 16 KiB of each size. */
enum { CACHE_MAX_UNITS = 32, BIN_LIMIT_UNITS = 1024 };

struct heap_bin {
    struct heap_block *first;
    size_t units;
};

struct heap_cache {
    struct heap_bin bins[CACHE_MAX_UNITS + 1];
    /* Set while cache.c changes a bin. At other times a handler may empty them: see reclaim.h. */
    bool busy;
};

__attribute__((always_inline)) static inline void bin_push(struct heap_bin *bin,
                                                           struct heap_block *block, size_t units)
{
    struct heap_bin old = *bin;
    block_set_state(block, BLOCK_CACHED);
    block->next = old.first;
    *bin = (struct heap_bin){block, old.units + units};
}

__attribute__((always_inline)) static inline struct heap_block *bin_pop(struct heap_bin *bin,
                                                                        size_t units)
{
    struct heap_block *block = bin->first;
    *bin = (struct heap_bin){block->next, bin->units - units};
    return block;
}

/* Refills an empty bin from the pool, and returns one more block for the caller, or NULL. */
struct heap_block *heap_cache_refill(struct heap_cache *cache, uint32_t units)
    PRIVATE_NAME(heap_cache_refill);

/* Moves a batch of a full bin's blocks to the pool, then adds this one to the bin. */
void heap_cache_spill(struct heap_cache *cache, struct heap_block *block)
    PRIVATE_NAME(heap_cache_spill);

/* Gives everything to the pool. */
void heap_cache_release(struct heap_cache *cache) PRIVATE_NAME(heap_cache_release);
