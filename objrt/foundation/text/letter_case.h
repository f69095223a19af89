/* letter_case.h: upper and lower case in the Latin (to U+017F), Greek and Cyrillic alphabets. */
#ifndef FOUNDATION_LETTER_CASE_H
#define FOUNDATION_LETTER_CASE_H

#include "utf8.h"

void objrt_text_append_uppercase(struct buffer *buffer, struct text text);
void objrt_text_append_lowercase(struct buffer *buffer, struct text text);

uint32_t objrt_fold_case_beyond_ascii(uint32_t character);

/* The same for two characters that differ only in case. */
static inline uint32_t fold_case(uint32_t character)
{
    if (character >= 0x80)
        return objrt_fold_case_beyond_ascii(character);
    return character - 'A' < 26 ? character + ('a' - 'A') : character;
}

#endif
