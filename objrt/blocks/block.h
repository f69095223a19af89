/* block.h: a block as clang lays it out. One on the heap is counted in its isa, like any object. */
#ifndef OBJRT_BLOCK_LAYOUT_H
#define OBJRT_BLOCK_LAYOUT_H

#define BLOCK_INVOKE_OFFSET 16

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

/* The flags of a block, and of a __block variable. */
enum { BLOCK_ON_HEAP = 1 << 24, BLOCK_HAS_HELPERS = 1 << 25, BLOCK_IS_GLOBAL = 1 << 28 };

struct block {
    uintptr_t isa;
    uint32_t flags, reserved;
    void (*invoke)(struct block *block);
    const struct block_descriptor {
        size_t reserved, size;
        /* With BLOCK_HAS_HELPERS. */
        void (*copy)(struct block *to, const struct block *from);
        void (*dispose)(const struct block *block);
    } *descriptor;
};

_Static_assert(offsetof(struct block, invoke) == BLOCK_INVOKE_OFFSET, "read by block IMPs");

/* Ends a heap block whose last reference has gone. */
void objrt_destroy_block(struct block *block);

#endif
#endif
