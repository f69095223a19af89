/* block.c: copies blocks to the heap and releases them. */
#include "blocks/block.h"

#include <Block.h>

#include "lifetime/counting.h"
#include "lifetime/destruction.h"
#include "lifetime/teardown.h"
#include "support/fatal.h"

extern struct objc_class _NSConcreteMallocBlock;

/* Copies `block` to newly allocated memory. Returns NULL if `copy` is NULL. */
INLINE struct block_literal *fill_copy(struct block_literal *copy,
                                       const struct block_literal *block, size_t size,
                                       uintptr_t isa_flags)
{
    if (copy == NULL)
        return NULL;
    memcpy(copy, block, size);
    copy->isa = isa_of_new_object(&_NSConcreteMallocBlock) | isa_flags;
    copy->flags |= BLOCK_ON_HEAP;
    objrt_count_instances(&_NSConcreteMallocBlock, 1);
    if (block->flags & BLOCK_HAS_HELPERS)
        block->descriptor->copy(copy, block);
    return copy;
}

static struct block_literal *move_to_heap(const struct block_literal *block)
{
    size_t size = block->descriptor->size, alignment = alignment_of_copy(block, size);
    if (UNLIKELY(alignment != 0))
        return fill_copy(allocate_aligned(size, alignment), block, size, ISA_OVER_ALIGNED);
    return fill_copy(objrt_port_alloc(size), block, size, 0);
}

void *_Block_copy(const void *any)
{
    struct block_literal *block = (struct block_literal *)any;
    if (block == NULL)
        return NULL;
    if (LIKELY(!(block->flags & (BLOCK_ON_HEAP | BLOCK_IS_GLOBAL))))
        return move_to_heap(block);
    root_try_retain((id)block);
    return block;
}

/* ARC does not check the result, so running out of memory must stop the program. */
id objc_retainBlock(id block)
{
    id copy = _Block_copy(block);
    if (copy == nil && block != nil)
        objrt_heap_exhausted("a block");
    return copy;
}

void objrt_destroy_block(struct block_literal *block)
{
    if (block->flags & BLOCK_HAS_HELPERS)
        block->descriptor->dispose(block);
    dispose_plain((id)block, load_relaxed(&block->isa));
}

INLINE void destroy(id block) { objrt_destroy_block((struct block_literal *)block); }
static NOINLINE void destroy_nested(id block) { take_step(block, STEP_DEALLOC, destroy); }

void _Block_release(const void *any)
{
    const struct block_literal *block = any;
    uintptr_t isa;
    if (block == NULL || !root_release_was_last((id)block, &isa))
        return;
    if (block->flags & BLOCK_HAS_HELPERS || isa & ISA_HAS_ASSOCIATIONS)
        destroy_nested((id)block);
    else
        dispose_plain((id)block, isa);
}
