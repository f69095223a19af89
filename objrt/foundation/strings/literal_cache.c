/* literal_cache.c: the entries pack two 32-bit halves; literals lie below 4 GiB, with the image. */
#include "literal_cache.h"

#include <stdatomic.h>

enum { LENGTH_SETS = 16, CURSORS = 8 };

/* A literal's address and its length. Each set keeps its two latest. */
static _Atomic uint64_t lengths[LENGTH_SETS][2];

/*
 * The address of a character and the units from there to the end. Counting to the end keeps it
 * right for a literal whose bytes the linker has made the tail of another's.
 */
static _Atomic uint64_t cursors[CURSORS];

/* Literals are three words each, so neighbours get different entries. */
static size_t entry_of(const void *literal, size_t count) { return (uintptr_t)literal / 8 % count; }

size_t objrt_literal_length(const void *literal, struct text text)
{
    _Atomic uint64_t *set = lengths[entry_of(literal, LENGTH_SETS)];
    uint64_t latest = atomic_load_explicit(&set[0], memory_order_relaxed);
    if (latest >> 32 == (uintptr_t)literal)
        return (uint32_t)latest;
    uint64_t earlier = atomic_load_explicit(&set[1], memory_order_relaxed);
    if (earlier >> 32 == (uintptr_t)literal)
        return (uint32_t)earlier;

    size_t length = objrt_text_units(text);
    atomic_store_explicit(&set[1], latest, memory_order_relaxed);
    atomic_store_explicit(&set[0], (uintptr_t)literal << 32 | length, memory_order_relaxed);
    return length;
}

struct text_place objrt_literal_cursor(const void *literal, struct text text, size_t length)
{
    uint64_t cursor =
        atomic_load_explicit(&cursors[entry_of(literal, CURSORS)], memory_order_relaxed);
    uintptr_t offset = (cursor >> 32) - (uintptr_t)text.bytes;
    if (offset >= text.size)
        return (struct text_place){0, 0};
    return (struct text_place){(uint32_t)(length - (uint32_t)cursor), (uint32_t)offset};
}

void objrt_literal_set_cursor(const void *literal, struct text text, size_t length,
                              struct text_place place)
{
    uint64_t cursor = (uintptr_t)(text.bytes + place.offset) << 32 | (length - place.index);
    atomic_store_explicit(&cursors[entry_of(literal, CURSORS)], cursor, memory_order_relaxed);
}
