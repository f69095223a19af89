/* letter_case.c: maps letters between cases by a table of runs. */
#include "letter_case.h"

enum {
    SHARP_S = 0xdf,
    DOTTED_CAPITAL_I = 0x130,
    COMBINING_DOT = 0x307,
    CAPITAL_SIGMA = 0x3a3,
    FINAL_SIGMA = 0x3c2,
};

/* Capitals from `first` to `last`. At a distance of 1, capital and small letters alternate. */
static const struct run {
    uint16_t first, last;
    int16_t distance;
} runs[] = {
    {'A', 'Z', 32},     {0xc0, 0xd6, 32},   {0xd8, 0xde, 32},   {0x100, 0x12e, 1},
    {0x132, 0x136, 1},  {0x139, 0x147, 1},  {0x14a, 0x176, 1},  {0x178, 0x178, -121},
    {0x179, 0x17d, 1},  {0x386, 0x386, 38}, {0x388, 0x38a, 37}, {0x38c, 0x38c, 64},
    {0x38e, 0x38f, 63}, {0x391, 0x3a1, 32}, {0x3a3, 0x3ab, 32}, {0x400, 0x40f, 80},
    {0x410, 0x42f, 32}, {0x490, 0x490, 1},
};
#define RUNS_END (runs + sizeof runs / sizeof *runs)

static bool is_capital_of(const struct run *run, uint32_t character)
{
    return character >= run->first && character <= run->last &&
           (run->distance != 1 || (character - run->first) % 2 == 0);
}

static uint32_t to_lower(uint32_t character)
{
    for (const struct run *run = runs; run < RUNS_END && character >= run->first; run++)
        if (is_capital_of(run, character))
            return character + (uint32_t)run->distance;
    return character;
}

static uint32_t to_upper(uint32_t character)
{
    if (character < 0x80)
        return character - 'a' < 26 ? character - ('a' - 'A') : character;
    /* Small letters whose capital has another small form. */
    switch (character) {
    case 0xb5:
        return 0x39c;
    case 0x131:
        return 'I';
    case 0x17f:
        return 'S';
    case FINAL_SIGMA:
        return CAPITAL_SIGMA;
    default:
        break;
    }
    for (const struct run *run = runs; run < RUNS_END; run++)
        if (is_capital_of(run, character - (uint32_t)run->distance))
            return character - (uint32_t)run->distance;
    return character;
}

static bool has_case(uint32_t character)
{
    return to_lower(character) != character || to_upper(character) != character;
}

uint32_t objrt_fold_case_beyond_ascii(uint32_t character) { return to_lower(to_upper(character)); }

void objrt_text_append_uppercase(struct buffer *buffer, struct text text)
{
    while (text.size > 0) {
        uint32_t character = text_take(&text);
        if (character == SHARP_S)
            objrt_buffer_append_string(buffer, "SS");
        else
            objrt_text_append_character(buffer, to_upper(character));
    }
}

static bool starts_with_letter(struct text text)
{
    return text.size > 0 && has_case(text_take(&text));
}

void objrt_text_append_lowercase(struct buffer *buffer, struct text text)
{
    for (uint32_t previous = 0, character; text.size > 0; previous = character) {
        character = text_take(&text);
        if (character == CAPITAL_SIGMA && has_case(previous) && !starts_with_letter(text)) {
            objrt_text_append_character(buffer, FINAL_SIGMA);
        } else if (character == DOTTED_CAPITAL_I) {
            objrt_text_append_character(buffer, 'i');
            objrt_text_append_character(buffer, COMBINING_DOT);
        } else {
            objrt_text_append_character(buffer, to_lower(character));
        }
    }
}
