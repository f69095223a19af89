/* struct_table.h: finds the true layout of a struct or union in the table that objrt-link made. */
#pragma once

#include "abi/struct_layout.h"

/*
 * Returns NULL if the table has no layout for `key`, or has several that fit. In the second case it
 * sets *conflict to a message that names them. `at` is where the type starts in its string, and
 * `size` is its size if that is known, or 0.
 */
const struct struct_layout *objrt_find_struct_layout(uint64_t key, const char *at, uint32_t size,
                                                     const char **conflict);
