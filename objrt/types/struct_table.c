/* struct_table.c: finds the true layout of a struct or union in the table that objrt-link made. */
#include "types/struct_table.h"

extern const struct struct_table struct_table __asm__(STRUCT_TABLE_SYMBOL) __attribute__((weak));

static const struct struct_layout *first_not_below(uint64_t key)
{
    const struct struct_layout *first = struct_table.layouts;
    for (size_t count = struct_table.count; count > 0;) {
        size_t half = count / 2;
        bool is_below = first[half].key < key;
        first += is_below ? half + 1 : 0;
        count = is_below ? count - half - 1 : half;
    }
    return first;
}

/*
 * objrt-link gives a method whose result type is ambiguous its own copy of the type string, with
 * the right layout just before it. Returns that layout if `at` points to the start of such a copy.
 */
static const struct struct_layout *result_layout(uint64_t key, const char *at)
{
    const char *results = (const char *)(struct_table.layouts + struct_table.count);
    size_t offset = (uintptr_t)at - (uintptr_t)results;
    if (offset >= struct_table.results_size)
        return NULL;
    /* Rounding down steps back over any qualifiers that come before the type. */
    offset = (offset & -_Alignof(struct method_result)) - sizeof(struct method_result);
    const struct method_result *result = (const void *)(results + offset);
    return result->layout.key == key ? &result->layout : NULL;
}

const struct struct_layout *objrt_find_struct_layout(uint64_t key, const char *at, uint32_t size,
                                                     const char **conflict)
{
    OBJRT_CAN(lay_out_structs);
    if (!&struct_table)
        return NULL;
    const struct struct_layout *end = struct_table.layouts + struct_table.count, *found = NULL;
    for (const struct struct_layout *next = first_not_below(key); next < end && next->key == key;
         next++) {
        if (size && next->size != size)
            continue;
        if (!found) {
            found = next;
            continue;
        }
        *conflict = (const char *)&struct_table + next->conflict;
        return size ? NULL : result_layout(key, at);
    }
    return found;
}
