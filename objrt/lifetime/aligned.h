/*
 * aligned.h: memory aligned to more than the 16 bytes that objrt_port_alloc promises.
 *
 * It is placed inside a larger allocation, whose address is stored in the word before it. The
 * caller must remember, in a flag, which memory came from here.
 */
#pragma once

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

/* The pointer to give objrt_port_free, for memory that allocate_aligned returned. */
INLINE void *allocation_of_aligned(const void *memory) { return ((void *const *)memory)[-1]; }
