/*
 * literal_cache.h: remembers the lengths of long literals and the places last read in them.
 *
 * A literal is read-only and holds only its size in bytes. Each entry here is one word that proves
 * by itself which literal it describes, so any core or handler may read or replace it, unlocked.
 */
#ifndef FOUNDATION_LITERAL_CACHE_H
#define FOUNDATION_LITERAL_CACHE_H

#include "../text/utf8.h"

size_t objrt_literal_length(const void *literal, struct text text);

/* The place last remembered, or else the start. */
struct text_place objrt_literal_cursor(const void *literal, struct text text, size_t length);
void objrt_literal_set_cursor(const void *literal, struct text text, size_t length,
                              struct text_place place);

#endif
