/* block.h: the header in front of every piece of the heap. Sizes count 16-byte units. */
#ifndef KERNEL_MEMORY_BLOCK_H
#define KERNEL_MEMORY_BLOCK_H

#include <kernel/kernel.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UNIT = 16, MIN_UNITS = 2 };

/* Unlikely values, so that free can tell a block from other memory; small enough for one cmp. */
enum block_state { BLOCK_USED = 0xA5D, BLOCK_CACHED = 0xCAC, BLOCK_FREE = 0xFEE };

/* Lies 8 bytes before a multiple of 16. A free block repeats its size in its last four bytes. */
struct heap_block {
    /* These two belong to whoever holds the block. The pool's lock guards a change to FREE. */
    uint32_t units;
    uint16_t state;
    /* Guarded by the pool's lock. */
    bool follows_free;
    /* From here on is the caller's memory, while the block is used. */
    struct heap_block *next;
    struct heap_block *previous;
};

#define HEADER_SIZE offsetof(struct heap_block, next)

_Static_assert(sizeof(struct heap_block) + sizeof(uint32_t) <= (size_t)MIN_UNITS * UNIT,
               "the smallest block must hold its links and its size");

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

#endif
