/* folding_reader.h: reads text as UTF-16 from either end, folding its case if asked to. */
#pragma once

#include "unicode_tables.h"
#include "utf8.h"

struct folding_reader {
    struct text rest;
    /* &objrt_unicode_folding or NULL. Callers pass it in, so that only code that folds links it. */
    const struct case_table *folding;
    bool backwards;
    /* The last character's unread units, the next one lowest. It is 0 between characters. */
    uint64_t pending;
};

/* Takes a character that is not ASCII, and returns all its units in the form of `pending`. */
uint64_t objrt_take_folded(struct folding_reader *reader);

/* Returns the next unit, or NO_MORE_UNITS. */
static inline int32_t read_folded(struct folding_reader *reader)
{
    uint64_t units = reader->pending;
    if (units == 0) {
        struct text *rest = &reader->rest;
        if (rest->size == 0)
            return NO_MORE_UNITS;
        unsigned byte = (unsigned char)rest->bytes[reader->backwards ? rest->size - 1 : 0];
        if (byte < 0x80) {
            rest->bytes += !reader->backwards;
            rest->size--;
            return (int32_t)(reader->folding && byte - 'A' < 26 ? byte + ('a' - 'A') : byte);
        }
        units = objrt_take_folded(reader);
    }
    reader->pending = units >> 16;
    return (uint16_t)units;
}
