/*
 * unit_index.h: finds a UTF-16 index in long text that is not ASCII, in constant time, amortized.
 *
 * It remembers the place of every 64th unit, as far as anyone has read. Any number of cores and
 * handlers may look places up at once with no lock: whatever they write there, all agree on.
 */
#pragma once

#include "utf8.h"

struct unit_index;

/* For text of up to `units`. NULL if the heap is full; the owner frees it with objrt_port_free. */
struct unit_index *objrt_unit_index_create(size_t units);

/* The character that holds unit `unit` of text that has `length` of them. */
struct text_place objrt_unit_index_find(struct unit_index *index, struct text text, size_t length,
                                        size_t unit);

/* A change of whole characters. The last two are sizes, in units and in bytes. */
struct text_change {
    struct text_place start, removed, inserted;
};

/* Takes the text as it now is. Returns false if that has outgrown the index. */
bool objrt_unit_index_update(struct unit_index *index, struct text text, size_t length,
                             struct text_change change);
