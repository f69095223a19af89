/*
 * packing.c: overlaps sparse columns, each at an offset of its own.
 *
 * First fit, but the search only moves forward among columns of about the same size. It starts over
 * when the size halves, so that smaller columns fill the holes. That makes a few passes over the
 * table in all, where plain first fit makes one for each column.
 */
#include <string.h>

#include "passes/dispatch/table.h"

enum { MAX_SHIFT = MAX_SHARED_BYTES / SLOT_BYTES };

static int size_class(const struct selector *column) { return __builtin_clz(column->filled_rows); }

static int largest_first(const void *left, const void *right)
{
    const struct selector *a = *(struct selector *const *)left;
    const struct selector *b = *(struct selector *const *)right;
    if (size_class(a) != size_class(b))
        return COMPARE(size_class(a), size_class(b));
    if (a->runs.items[0].first_row != b->runs.items[0].first_row)
        return COMPARE(a->runs.items[0].first_row, b->runs.items[0].first_row);
    return COMPARE(a->order, b->order);
}

/* Returns 0 if the column fits at this shift, or else how much further it must at least go. */
static size_t clearance(const uint8_t *taken_slots, const struct selector *column, size_t shift)
{
    FOR_EACH(run, column->runs) {
        const uint8_t *start = &taken_slots[shift + run->first_row];
        const uint8_t *last_taken = memrchr(start, true, run->count);
        if (last_taken)
            return (size_t)(last_taken - start) + 1;
    }
    return 0;
}

__attribute__((noreturn)) static void refuse_size(const struct program *program)
{
    refuse("%s: the dispatch table's shared columns need more than the %d MiB that guards reach; "
           "raise --table-budget, or use --no-table",
           program->image->name, MAX_SHARED_BYTES >> 20);
}

uint32_t pack_columns(const struct program *program, selector_list columns)
{
    uint64_t filled = 0;
    FOR_EACH(column, columns)
        filled += (*column)->filled_rows;
    if (filled > MAX_SHIFT)
        refuse_size(program);

    /* At worst each column lies wholly beyond the one before. */
    size_t rows = program->rows.count + 1;
    size_t shift_limit = columns.count * rows + 1;
    if (shift_limit > MAX_SHIFT)
        shift_limit = MAX_SHIFT;
    uint8_t *taken_shifts = allocate(shift_limit, 1),
            *taken_slots = allocate(shift_limit + rows, 1);

    SORT(columns, largest_first);
    size_t shift = 1, largest = 0;
    for (size_t i = 0; i < columns.count; i++) {
        struct selector *column = columns.items[i];
        if (i > 0 && size_class(column) != size_class(columns.items[i - 1]))
            shift = 1;
        for (size_t step = 1; step > 0; shift += step) {
            if (shift >= shift_limit)
                refuse_size(program);
            step = taken_shifts[shift] ? 1 : clearance(taken_slots, column, shift);
        }
        taken_shifts[shift] = true;
        FOR_EACH(run, column->runs)
            memset(&taken_slots[shift + run->first_row], true, run->count);
        column->offset = (uint32_t)(shift * SLOT_BYTES);
        if (shift > largest)
            largest = shift;
    }
    return (uint32_t)(largest * SLOT_BYTES);
}
