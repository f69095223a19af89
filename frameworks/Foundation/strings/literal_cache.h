/*
 * literal_cache.h: remembers what a literal, which is read-only, has no room for.
 *
 * A literal holds only its size in bytes. Any core or handler may use these, with no lock.
 */
#pragma once

#include "../text/unit_index.h"

size_t objrt_literal_length(const void *literal, struct text text);

/* Where the literal's index is kept from now on, or NULL if the heap is full. */
struct unit_index *_Atomic *objrt_literal_index(const void *literal, struct text text);
