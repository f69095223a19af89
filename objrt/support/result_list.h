/* result_list.h: the arrays that the API's "copy" functions return. */
#pragma once

#include <stdlib.h>

/*
 * Zeroed room for `count` elements and a terminator, from malloc since the caller frees it. NULL,
 * and a count of 0, if there are none or memory ran out.
 */
static inline void *result_list(size_t count, size_t element_size, unsigned *out_count)
{
    void *list = count ? calloc(count + 1, element_size) : NULL;
    if (out_count != NULL)
        *out_count = list ? (unsigned)count : 0;
    return list;
}
