/* format.h: expands format strings. It is plain C, so that it can be fuzzed on the host. */
#pragma once

#include "utf8.h"

/* The highest n in %n$, and the greatest width, or precision of a number. */
#define FORMAT_MAX_POSITION 64
#define FORMAT_MAX_WIDTH 65535

enum format_type {
    FORMAT_NOTHING,
    FORMAT_INT,
    FORMAT_LONG,
    FORMAT_DOUBLE,
    FORMAT_LONG_DOUBLE,
    FORMAT_POINTER,
};

union format_value {
    long long integer;
    double real;
    long double long_real;
    const void *pointer;
};

struct format_arguments {
    /* Takes the next argument, which has this type. */
    union format_value (*next)(struct format_arguments *arguments, enum format_type type);
    /* Appends the description of an object, which is not nil. It may throw. */
    void (*describe)(struct buffer *output, const void *object);
};

/*
 * Appends the expansion and returns NULL, or returns what is wrong with the format. A % that
 * starts no conversion stays as it is. `field` is scratch: the caller owns it because C code
 * could not free it when `describe` throws.
 */
const char *objrt_format(struct buffer *output, struct buffer *field, struct text format,
                         struct format_arguments *arguments);
