/*
 * aligned.h: memory aligned to more than the 16 bytes that a port promises.
 *
 * It is cut from a larger allocation, whose address lies in the word before it. Its owner keeps a
 * flag that says so.
 */
#ifndef OBJRT_ALIGNED_H
#define OBJRT_ALIGNED_H

#include <objrt/port.h>

#include "support/compiler.h"

/* NULL if there is no memory. */
INLINE void *allocate_aligned(size_t size, size_t alignment)
{
    void **allocation = (void **)objrt_port_alloc(size + alignment);
    if (allocation == NULL)
        return NULL;
    void **memory = __builtin_align_up(allocation + 1, alignment);
    memory[-1] = (void *)allocation;
    return (void *)memory;
}

/* What objrt_port_free takes in place of such memory. */
INLINE void *allocation_of_aligned(const void *memory) { return ((void *const *)memory)[-1]; }

#endif
