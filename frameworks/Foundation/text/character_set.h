/* character_set.h: a set of characters as sorted ranges, with a bitmap for ASCII. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A range is one word: its first character in the high bits, and how many follow in the low. */
enum { RANGE_LENGTH_BITS = 11, LONGEST_RANGE = 1 << RANGE_LENGTH_BITS };

static inline uint32_t pack_range(uint32_t first, uint32_t last)
{
    return first << RANGE_LENGTH_BITS | (last - first);
}

static inline uint32_t range_first(uint32_t range) { return range >> RANGE_LENGTH_BITS; }
static inline uint32_t range_last(uint32_t range)
{
    return range_first(range) + range % LONGEST_RANGE;
}

/* Each range is as long as it can be, so equal sets have equal ranges. */
struct character_set {
    uint64_t ascii[2];
    const uint32_t *ranges;
    size_t count;
};

/* The range that holds the character, or NULL. */
const uint32_t *objrt_find_range(const uint32_t *ranges, size_t count, uint32_t character);

static inline bool set_contains(const struct character_set *set, uint32_t character)
{
    if (character < 0x80)
        return set->ascii[character / 64] >> character % 64 & 1;
    return objrt_find_range(set->ranges, set->count, character) != NULL;
}

struct buffer;
struct text;

/* The set of the text's characters. Its ranges lie in `scratch`, which must be empty. */
struct character_set objrt_set_of_text(struct text text, struct buffer *scratch);
