/* captures.c: retains and releases what a heap block has captured. */
#include <Block.h>

#include "blocks/block.h"
#include "lifetime/aligned.h"
#include "lifetime/counting.h"
#include "support/fatal.h"

/*
 * The `kind` that clang passes. Any other value, as for an object in a __block variable without
 * ARC, means that the block does not own what it captured.
 */
enum { KIND_OBJECT = 3, KIND_BLOCK = 7, KIND_VARIABLE = 8, KIND_WEAK = 16 };

/* A flag that clang leaves to the runtime: the memory came from allocate_aligned. */
enum { VARIABLE_OVER_ALIGNED = 1 << 0 };

/* A __block variable. */
struct variable {
    size_t references; /* on the heap; clang leaves this word unused */
    struct variable *forwarding;
    uint32_t flags, size;
    /* With BLOCK_HAS_HELPERS. */
    void (*keep)(struct variable *to, struct variable *from);
    void (*destroy)(struct variable *variable);
};

static struct variable *keep_variable(struct variable *variable)
{
    variable = variable->forwarding;
    if (variable->flags & BLOCK_ON_HEAP) {
        __atomic_fetch_add(&variable->references, 1, __ATOMIC_RELAXED);
        return variable;
    }
    size_t size = variable->size, alignment = alignment_of_copy(variable, size);
    struct variable *moved = alignment ? allocate_aligned(size, alignment) : objrt_port_alloc(size);
    if (moved == NULL)
        objrt_heap_exhausted("a __block variable");
    memcpy(moved, variable, size);
    moved->references = 2; /* the frame's and the block's */
    moved->flags |= BLOCK_ON_HEAP | (alignment ? VARIABLE_OVER_ALIGNED : 0);
    moved->forwarding = variable->forwarding = moved;
    if (variable->flags & BLOCK_HAS_HELPERS)
        variable->keep(moved, variable);
    return moved;
}

static void release_variable(struct variable *variable)
{
    variable = variable->forwarding;
    if (!(variable->flags & BLOCK_ON_HEAP) ||
        __atomic_sub_fetch(&variable->references, 1, __ATOMIC_ACQ_REL) != 0)
        return;
    if (variable->flags & BLOCK_HAS_HELPERS)
        variable->destroy(variable);
    objrt_port_free(variable->flags & VARIABLE_OVER_ALIGNED ? allocation_of_aligned(variable)
                                                            : variable);
}

void _Block_object_assign(void *to, const void *object, int kind)
{
    if (kind == KIND_OBJECT)
        retain((id)object);
    else if (kind == KIND_BLOCK)
        object = objc_retainBlock((id)object);
    else if ((kind & ~KIND_WEAK) == KIND_VARIABLE)
        object = keep_variable((struct variable *)object);
    *(const void **)to = object;
}

void _Block_object_dispose(const void *object, int kind)
{
    if (kind == KIND_OBJECT)
        release((id)object);
    else if (kind == KIND_BLOCK)
        _Block_release(object);
    else if ((kind & ~KIND_WEAK) == KIND_VARIABLE)
        release_variable((struct variable *)object);
}
