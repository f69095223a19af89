/*
 * columns.c: finds the rows that answer a selector, and with which methods.
 *
 * Rows are in preorder, so a method covers its class's range, less the ranges of its overrides.
 */
#include "passes/dispatch/table.h"

struct sweep {
    struct selector *selector;
    struct method **open; /* the methods whose ranges hold next_row, innermost last */
    size_t depth;
    uint32_t next_row;
};

static void advance(struct sweep *sweep, uint32_t to_row)
{
    while (sweep->depth > 0) {
        struct method *method = sweep->open[sweep->depth - 1];
        bool closes = method->owner->end_row <= to_row;
        uint32_t count = (closes ? method->owner->end_row : to_row) - sweep->next_row;
        if (count > 0)
            APPEND(sweep->selector->runs, (struct run){sweep->next_row, count, method});
        sweep->selector->filled_rows += count;
        sweep->next_row += count;
        if (!closes)
            break;
        sweep->depth--;
    }
    sweep->next_row = to_row;
}

void compute_column(const struct program *program, struct selector *selector)
{
    struct sweep sweep = {
        .selector = selector,
        .open = (struct method **)allocate(selector->definitions.count, sizeof(struct method *))};
    FOR_EACH(method, selector->definitions) {
        advance(&sweep, (*method)->owner->row);
        if (sweep.depth > 0)
            sweep.open[sweep.depth - 1]->is_overridden = true;
        sweep.open[sweep.depth++] = *method;
    }
    advance(&sweep, (uint32_t)program->rows.count + 1);
}
