/* search.h: finds one text in another. Only whole characters match. */
#ifndef FOUNDATION_SEARCH_H
#define FOUNDATION_SEARCH_H

#include "utf8.h"

struct search_options {
    bool ignore_case, backwards, anchored;
};

/* Returns the part of `text` that matches, whose bytes are NULL if none does or `target` is empty.
 */
struct text objrt_text_find(struct text text, struct text target, struct search_options options);

#endif
