/*
 * unicode_tables.h: the tables that the build generates from Unicode's data.
 *
 * Each has its own section, so a program links only those that its code names.
 */
#pragma once

#include "character_set.h"

enum { MAX_MAPPED_CHARACTERS = 3 };

/* How the characters of a range change case. */
enum { MOVES_EACH, MOVES_EVERY_OTHER, EXPANDS };

struct case_run {
    uint16_t kind;
    /* The distance moved, which wraps within the character's plane, or an expansion's index. */
    uint16_t value;
};

struct case_table {
    const uint32_t *ranges;
    const struct case_run *runs;                         /* one for each range */
    const uint16_t (*expansions)[MAX_MAPPED_CHARACTERS]; /* padded with zeros */
    size_t count;
};

extern const struct case_table objrt_unicode_uppercase, objrt_unicode_lowercase,
    objrt_unicode_folding;

extern const struct character_set objrt_unicode_cased, objrt_unicode_case_ignorable,
    objrt_unicode_spaces, objrt_unicode_newlines, objrt_unicode_spaces_and_newlines;
