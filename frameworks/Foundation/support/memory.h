/* memory.h: allocation that succeeds, or stops the program naming what it was for. */
#pragma once

#include <objrt/port.h>

__attribute__((noreturn)) void objrt_out_of_memory_for(const char *what, size_t size);

static inline void *allocate_for(const char *what, size_t size)
{
    void *memory = objrt_port_alloc(size);
    if (!memory)
        objrt_out_of_memory_for(what, size);
    return memory;
}

static inline void free_if_any(void *memory)
{
    if (memory)
        objrt_port_free(memory);
}

/*
 * These saturate at a size that always fails to allocate, and that cannot overflow when an
 * allocator adds its header.
 */
#define IMPOSSIBLE_SIZE (SIZE_MAX / 4)

static inline size_t size_sum(size_t a, size_t b)
{
    return a < IMPOSSIBLE_SIZE && b < IMPOSSIBLE_SIZE - a ? a + b : IMPOSSIBLE_SIZE;
}

static inline size_t size_product(size_t count, size_t each)
{
    return count < IMPOSSIBLE_SIZE / each ? count * each : IMPOSSIBLE_SIZE;
}

/* A capacity is only a hint, so at most this many items are reserved up front. */
#define MAX_CAPACITY_HINT ((size_t)1 << 16)

/* Room for `needed`, at least half as much again as `current` so that growth is amortized. */
static inline size_t grown_capacity(size_t current, size_t needed)
{
    size_t grown = size_sum(current, current / 2 + 8);
    return grown > needed ? grown : needed;
}
