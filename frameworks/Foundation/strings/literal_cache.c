/* literal_cache.c: a cache of recent lengths, and a lasting record for each long literal. */
#include "literal_cache.h"

#include <stdatomic.h>

enum { LENGTH_SETS = 16, RECORD_LISTS = 16, LONGEST_RECOUNTED = 256 };

/*
 * An entry has a literal's 32-bit address in its high half and its length in the low half. The
 * cache is two-way set associative.
 */
static _Atomic uint64_t lengths[LENGTH_SETS][2];

/* Never freed or unlinked. Two cores that add one literal at once each get a record. */
struct record {
    struct record *next;
    const void *literal;
    size_t length;
    struct unit_index *_Atomic index;
};

static struct record *_Atomic records[RECORD_LISTS];

/* Literals are three words each, so neighbours get different entries. */
static size_t entry_of(const void *literal, size_t count) { return (uintptr_t)literal / 8 % count; }

static __attribute__((noinline)) struct record *add_record(struct record *_Atomic *list,
                                                           const void *literal, struct text text)
{
    struct record *record = objrt_port_alloc(sizeof *record);
    if (record) {
        *record = (struct record){.literal = literal, .length = objrt_text_units(text)};
        while (!atomic_compare_exchange_weak(list, &record->next, record)) {
        }
    }
    return record;
}

/* NULL if the heap is full. */
static inline struct record *record_of(const void *literal, struct text text)
{
    struct record *_Atomic *list = &records[entry_of(literal, RECORD_LISTS)];
    struct record *record = atomic_load_explicit(list, memory_order_acquire);
    while (record && record->literal != literal)
        record = record->next;
    return record ? record : add_record(list, literal, text);
}

static __attribute__((noinline)) size_t cache_length(_Atomic uint64_t *set, const void *literal,
                                                     struct text text)
{
    struct record *record = text.size > LONGEST_RECOUNTED ? record_of(literal, text) : NULL;
    size_t length = record ? record->length : objrt_text_units(text);
    atomic_store_explicit(&set[1], atomic_load_explicit(&set[0], memory_order_relaxed),
                          memory_order_relaxed);
    atomic_store_explicit(&set[0], (uintptr_t)literal << 32 | length, memory_order_relaxed);
    return length;
}

size_t objrt_literal_length(const void *literal, struct text text)
{
    _Atomic uint64_t *set = lengths[entry_of(literal, LENGTH_SETS)];
    uint64_t latest = atomic_load_explicit(&set[0], memory_order_relaxed);
    if (latest >> 32 == (uintptr_t)literal)
        return (uint32_t)latest;
    uint64_t earlier = atomic_load_explicit(&set[1], memory_order_relaxed);
    if (earlier >> 32 == (uintptr_t)literal)
        return (uint32_t)earlier;
    return cache_length(set, literal, text);
}

struct unit_index *_Atomic *objrt_literal_index(const void *literal, struct text text)
{
    struct record *record = record_of(literal, text);
    return record ? &record->index : NULL;
}
