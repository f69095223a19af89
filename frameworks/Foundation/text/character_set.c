/* character_set.c: searches sorted ranges, and makes them from text. */
#include "character_set.h"

#include "utf8.h"

const uint32_t *objrt_find_range(const uint32_t *ranges, size_t count, uint32_t character)
{
    if (count == 0)
        return NULL;
    while (count > 1) {
        size_t half = count / 2;
        if (range_first(ranges[half]) <= character)
            ranges += half;
        count -= half;
    }
    return character >= range_first(*ranges) && character <= range_last(*ranges) ? ranges : NULL;
}

/* A radix sort, since qsort is quadratic on some inputs. The result lands in `characters`. */
static void sort(uint32_t *characters, uint32_t *spare, size_t count)
{
    enum { DIGIT_BITS = 6, DIGITS = 1 << DIGIT_BITS, PASSES = 4 };
    for (unsigned shift = 0; shift < PASSES * DIGIT_BITS; shift += DIGIT_BITS) {
        uint32_t starts[DIGITS + 1] = {0};
        for (size_t i = 0; i < count; i++)
            starts[(characters[i] >> shift) % DIGITS + 1]++;
        for (size_t digit = 1; digit < DIGITS; digit++)
            starts[digit] += starts[digit - 1];
        for (size_t i = 0; i < count; i++)
            spare[starts[(characters[i] >> shift) % DIGITS]++] = characters[i];
        uint32_t *sorted = spare;
        spare = characters;
        characters = sorted;
    }
}

/* Adds a character that is no lower than any so far. */
static size_t add_to_ranges(uint32_t *ranges, size_t count, uint32_t character)
{
    if (count > 0 && character <= range_last(ranges[count - 1]) + 1 &&
        character - range_first(ranges[count - 1]) < LONGEST_RANGE)
        ranges[count - 1] = pack_range(range_first(ranges[count - 1]), character);
    else
        ranges[count++] = pack_range(character, character);
    return count;
}

struct character_set objrt_set_of_text(struct text text, struct buffer *scratch)
{
    struct character_set set = {0};
    while (text.size > 0) {
        uint32_t character = text_take(&text);
        if (character < 0x80)
            set.ascii[character / 64] |= 1ULL << character % 64;
        else
            objrt_buffer_append(scratch, &character, sizeof character);
    }

    /* The ranges follow the characters, in room that the sort uses first. */
    size_t others = scratch->size / sizeof(uint32_t);
    size_t most = others + (size_t)__builtin_popcountll(set.ascii[0]) +
                  (size_t)__builtin_popcountll(set.ascii[1]);
    uint32_t *ranges = (uint32_t *)buffer_reserve(scratch, most * sizeof *ranges);
    uint32_t *characters = (uint32_t *)scratch->bytes;
    if (others > 1)
        sort(characters, ranges, others);
    for (unsigned word = 0; word < 2; word++)
        for (uint64_t bits = set.ascii[word]; bits != 0; bits &= bits - 1)
            set.count =
                add_to_ranges(ranges, set.count, word * 64 + (unsigned)__builtin_ctzll(bits));
    for (size_t i = 0; i < others; i++)
        set.count = add_to_ranges(ranges, set.count, characters[i]);
    set.ranges = ranges;
    return set;
}
