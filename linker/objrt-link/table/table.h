/*
 * table.h: the shape of the dispatch table, which image_layout.h describes.
 */
#ifndef OBJRT_LINK_TABLE_H
#define OBJRT_LINK_TABLE_H

#include "options.h"
#include "program/program.h"

enum {
    SLOT_BYTES = sizeof(addr32_t),
    MAX_SHARED_BYTES = 16 << 20, /* what a guard's two 12-bit immediates can compare */
    MAX_TABLE_BYTES = 256 << 20,
};

struct table {
    uint32_t row_count; /* with row 0 and the spare rows */
    uint32_t whole_start, size;
    selector_list whole, shared;
    uint32_t guard_count, thunk_count;
};

/* Gives each selector its column, and numbers the stubs that the slots need. */
struct table plan_table(const struct program *program, const struct options *options,
                        bool changes_methods);

/* Finds the rows that answer a selector, and with which methods. */
void compute_column(const struct program *program, struct selector *selector);

/* Overlaps sparse columns, each at an offset of its own. Returns the largest offset. */
uint32_t pack_columns(const struct program *program, selector_list columns);

static inline bool row_has_barriers(const struct program *program, uint32_t row)
{
    return program->rows.items[row - 1]->flags & CLASS_ROW_HAS_BARRIERS;
}

#endif
