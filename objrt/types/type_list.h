/* type_list.h: walks the types in a method's type string, whatever their layout. */
#pragma once

#include <stddef.h>

/* Both functions stop at the first malformed type. Type 0 is the result. */
size_t objrt_types_count(const char *types);

/* Returns NULL, and a length of 0, if there is no such type. */
const char *objrt_types_find(const char *types, size_t index, size_t *length);
