/* name_index.h: searches the hash tables of class, protocol and selector names in the image. */
#pragma once

#include "support/image.h"

INLINE bool name_equals(const char *name, size_t length, name_ends_t ends, const char *other)
{
    name_ends_t others = name_ends(other, length);
    if (ends.head != others.head || ends.tail != others.tail)
        return false;
    FOR_NAME_MIDDLE(at, length) {
        if (name_word(name + at) != name_word(other + at))
            return false;
    }
    return true;
}

/* The entry for `name`; one whose name is 0 if there is none. */
INLINE const name_entry_t *name_index_find(const name_index_t *index, const char *name)
{
    size_t length = strlen(name);
    name_ends_t ends = name_ends(name, length);
    const name_entry_t *entries = AT(const name_entry_t, index->entries);
    uint32_t at = name_index_start(name_hash_sized(name, length, ends), index->capacity);
    while (LIKELY(entries[at].name != 0) &&
           UNLIKELY(entries[at].length != length ||
                    !name_equals(name, length, ends, AT(const char, entries[at].name))))
        at = at + 1 == index->capacity ? 0 : at + 1;
    return &entries[at];
}
