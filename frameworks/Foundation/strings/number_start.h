/* number_start.h: finds where the digits of a number begin in a string. */
#pragma once

#include "../text/unicode_tables.h"
#include "../text/utf8.h"

/* For text that ends with a NUL. */
static inline const char *skip_white_space(const char *bytes)
{
    for (;;) {
        /* The size only has to cover one character, and to stop at the NUL. */
        struct text rest = {bytes, (unsigned char)*bytes < 0x80 ? 1 : strnlen(bytes, 4)};
        if (!set_contains(&objrt_unicode_spaces_and_newlines, text_take(&rest)))
            return bytes;
        bytes = rest.bytes;
    }
}

/* Skips white space and a sign. */
static inline const char *skip_to_digits(const char *text, bool *is_negative)
{
    text = skip_white_space(text);
    *is_negative = *text == '-';
    return text + (*text == '-' || *text == '+');
}
