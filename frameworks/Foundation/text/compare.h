/* compare.h: puts texts in the order of their UTF-16 units. */
#pragma once

#include "unicode_tables.h"
#include "utf8.h"

/*
 * Returns -1, 0 or 1. `folding` is NULL unless case is ignored. With `numeric`, runs of digits are
 * ordered by their value.
 */
int objrt_text_compare(struct text first, struct text second, const struct case_table *folding,
                       bool numeric);
