/* captures.c: keeps and lets go of what a heap block has captured. */
#include <Block.h>

#include "blocks/block.h"
#include "lifetime/counting.h"
#include "support/fatal.h"

/* With any other kind, such as an object in a __block variable without ARC, nothing is owned. */
enum { KIND_OBJECT = 3, KIND_BLOCK = 7, KIND_VARIABLE = 8, KIND_WEAK = 16 };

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
    struct variable *moved = objrt_port_alloc(variable->size);
    if (moved == NULL)
        objrt_heap_exhausted("a __block variable");
    memcpy(moved, variable, variable->size);
    moved->references = 2; /* the frame's and the block's */
    moved->flags |= BLOCK_ON_HEAP;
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
    objrt_port_free(variable);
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
