/* block.h: the header in front of every piece of the heap. Sizes count 16-byte units. */
#pragma once

#include <kernel/kernel.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UNIT = 16, MIN_UNITS = 2 };

/*
 * Unusual values, so that free can tell a block from other memory. Each fits in a cmp instruction.
 */
enum block_state { BLOCK_USED = 0xA5D, BLOCK_CACHED = 0xCAC, BLOCK_FREE = 0xFEE };

/*
 * The header starts 8 bytes before a multiple of 16, so the memory after it is aligned. A free
 * block repeats its size in its last four bytes, so that the next block can find its start.
 */
struct heap_block {
    /*
     * Only the block's owner writes these two, and it changes to or from FREE only under the pool's
     * lock. Other cores read `state` under that lock, to see whether they can merge.
     */
    uint32_t units;
    uint16_t state;
    /* Guarded by the pool's lock. */
    bool follows_free;
    /* List links. While the block is in use, these are the start of the caller's memory. */
    struct heap_block *next;
    struct heap_block *previous;
};

#define HEADER_SIZE offsetof(struct heap_block, next)

_Static_assert(sizeof(struct heap_block) + sizeof(uint32_t) <= (size_t)MIN_UNITS * UNIT,
               "the smallest block must hold its links and its size");

/* For a change between USED and CACHED, which takes no lock. */
static inline void block_set_state(struct heap_block *block, enum block_state state)
{
    __atomic_store_n(&block->state, state, __ATOMIC_RELAXED);
}

/* For a block that another context may own. */
static inline uint16_t block_state(const struct heap_block *block)
{
    return __atomic_load_n(&block->state, __ATOMIC_RELAXED);
}

static inline struct heap_block *block_of(void *memory)
{
    return (struct heap_block *)((char *)memory - HEADER_SIZE);
}

static inline void *block_memory(struct heap_block *block) { return (char *)block + HEADER_SIZE; }

static inline struct heap_block *block_at(struct heap_block *block, ptrdiff_t units)
{
    return (struct heap_block *)((char *)block + units * UNIT);
}

static inline struct heap_block *block_after(struct heap_block *block)
{
    return block_at(block, block->units);
}

static inline void check_free_memory(bool intact)
{
    if (!intact)
        kernel_panic("the heap is corrupt: freed memory was written to");
}

/* Cuts a block that the caller holds after `units`, and returns the second part, as used. */
static inline struct heap_block *block_split(struct heap_block *block, uint32_t units)
{
    struct heap_block *rest = block_at(block, units);
    rest->units = block->units - units;
    rest->state = BLOCK_USED;
    rest->follows_free = false;
    block->units = units;
    return rest;
}
