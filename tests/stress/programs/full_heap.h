/* full_heap.h: keeps the arena from growing. */
#ifndef FULL_HEAP_H
#define FULL_HEAP_H

#include <stdlib.h>

/* Leaves enough for a few objects, in a piece that is too small for the arena. */
static inline void use_up_the_heap(void)
{
    void *volatile spared = malloc(4096), *volatile taken;
    for (size_t size = 1 << 30; size >= 1024; size /= 2) {
        do
            taken = malloc(size);
        while (taken != NULL);
    }
    free(spared);
}

#endif
