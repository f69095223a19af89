/* spare_rows.c: lends the table's spare rows to classes made at run time. */
#include "mutation/spare_rows.h"

#include "mutation/publish.h"

_Static_assert(SPARE_ROWS == 32, "one bit for each");

/* Guarded by runtime_lock. */
static uint32_t rows_taken;

addr32_t objrt_take_row_nolock(Class superclass)
{
    assert_runtime_locked();
    addr32_t model = superclass ? class_ro(superclass)->own_row : 0;
    if (objrt_image.first_spare_row == 0 || rows_taken == UINT32_MAX || (superclass && !model))
        return 0;
    unsigned number = (unsigned)__builtin_ctz(~rows_taken);
    rows_taken |= 1U << number;
    addr32_t row = objrt_image.first_spare_row + number * (addr32_t)sizeof(addr32_t);

    uintptr_t column = objrt_image.whole_start;
    for (uint32_t left = objrt_image.whole_count; left != 0; left--) {
        *AT(addr32_t, row + column) = model ? *AT(addr32_t, model + column) : imp_absent();
        column += objrt_image.column_bytes;
    }
    return row;
}

void objrt_return_row_nolock(addr32_t row)
{
    assert_runtime_locked();
    if (row != 0)
        rows_taken &= ~(1U << (row - objrt_image.first_spare_row) / sizeof(addr32_t));
}
