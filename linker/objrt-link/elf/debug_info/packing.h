/*
 * packing.h: works out a struct's alignment, and how it is passed, from where its members lie.
 *
 * Debug information has sizes and offsets, but no word for `packed`.
 */
#pragma once

#include "elf/debug_info/types.h"

struct field {
    struct type type;
    uint64_t bit_offset;
    uint64_t bit_width;     /* 0 unless it is a bit-field */
    uint64_t own_alignment; /* from an attribute on the member itself, or 0 */
};

typedef VECTOR(struct field) field_list;

/*
 * Completes a composite that has its size. `stated_alignment` is 0, or from an `aligned` attribute
 * or #pragma pack, which look the same.
 */
void infer_layout(struct composite *composite, field_list members, uint64_t stated_alignment);
