/* search.h: finds one text in another, in linear time. Only whole characters match. */
#pragma once

#include "unicode_tables.h"
#include "utf8.h"

struct search_options {
    const struct case_table *folding; /* NULL unless case is ignored */
    bool backwards, anchored;
};

/* Returns the part of `text` that matches, whose bytes are NULL if none does or `target` is empty.
 */
struct text objrt_text_find(struct text text, struct text target, struct search_options options);
