/* number_start.h: finds where the digits of a number begin in a string. */
#ifndef FOUNDATION_NUMBER_START_H
#define FOUNDATION_NUMBER_START_H

#include <stdbool.h>

/* Skips white space and a sign. */
static inline const char *skip_to_digits(const char *text, bool *is_negative)
{
    while (*text == ' ' || (*text >= '\t' && *text <= '\r'))
        text++;
    *is_negative = *text == '-';
    return text + (*text == '-' || *text == '+');
}

#endif
