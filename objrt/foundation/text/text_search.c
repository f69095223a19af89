/* text_search.c: uses libc for a plain forward search, and tries each character for the rest. */
#define _GNU_SOURCE /* NOLINT: declares memmem */
#include "search.h"

#include "letter_case.h"

static const struct text no_match = {NULL, 0};

/* The match that starts the text, if any. */
static struct text match_at_start(struct text text, struct text target, bool ignore_case)
{
    if (!ignore_case) {
        bool found = text.size >= target.size && *text.bytes == *target.bytes &&
                     memcmp(text.bytes, target.bytes, target.size) == 0;
        return found ? (struct text){text.bytes, target.size} : no_match;
    }
    struct text rest = text;
    while (target.size > 0)
        if (rest.size == 0 || fold_case(text_take(&rest)) != fold_case(text_take(&target)))
            return no_match;
    return text_between(text.bytes, rest.bytes);
}

static struct text find_forwards(struct text text, struct text target,
                                 struct search_options options)
{
    if (!options.ignore_case && !options.anchored)
        return (struct text){memmem(text.bytes, text.size, target.bytes, target.size), target.size};
    for (; text.size > 0; text_take(&text)) {
        struct text match = match_at_start(text, target, options.ignore_case);
        if (match.size > 0 || options.anchored)
            return match;
    }
    return no_match;
}

static struct text find_backwards(struct text text, struct text target,
                                  struct search_options options)
{
    /* A match has as many characters as the target, so the first try leaves room for those. */
    const char *start = text_end(text);
    for (struct text rest = target; rest.size > 0; text_take(&rest)) {
        if (start == text.bytes)
            return no_match;
        start = previous_character(text.bytes, start);
    }
    for (;; start = previous_character(text.bytes, start)) {
        struct text match =
            match_at_start(text_between(start, text_end(text)), target, options.ignore_case);
        if (match.size > 0 || options.anchored || start == text.bytes)
            return match;
    }
}

struct text objrt_text_find(struct text text, struct text target, struct search_options options)
{
    if (target.size == 0)
        return no_match;
    return options.backwards ? find_backwards(text, target, options)
                             : find_forwards(text, target, options);
}
