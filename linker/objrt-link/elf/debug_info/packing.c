/*
 * packing.c: works out a struct's alignment, and how it is passed, from where its members lie.
 */
#include "elf/debug_info/packing.h"

#include <limits.h>
#include <sys/param.h>

enum { PAIR_ALIGNMENT = 16 };

static uint64_t end_of(const struct field *member)
{
    return member->bit_width ? howmany(member->bit_offset + member->bit_width, CHAR_BIT)
                             : member->bit_offset / CHAR_BIT + member->type.layout.size;
}

/* Whether it lies as a member with this alignment could. A bit-field stays within one unit. */
static bool lies_aligned(const struct field *member, uint64_t alignment, uint64_t struct_size)
{
    uint64_t unit = member->type.layout.size * CHAR_BIT;
    uint64_t into_unit = member->bit_offset % (alignment * CHAR_BIT);
    return struct_size % alignment == 0 &&
           (member->bit_width ? into_unit + member->bit_width <= unit : into_unit == 0);
}

/* The largest alignment among the members, which decides how a call passes the struct. */
static uint64_t members_alignment(field_list members, uint64_t size, uint64_t stated)
{
    uint64_t end = 0, if_all_packed = 1, if_some_packed = 1;
    bool any_is_packed = false, has_padding = false;
    FOR_EACH(member, members) {
        uint64_t alignment = MAX(member->own_alignment, member->type.layout.alignment);
        uint64_t least = MAX(member->own_alignment, 1);
        if (stated) {
            alignment = MIN(alignment, stated);
            least = MIN(least, stated);
        }
        bool is_packed = !lies_aligned(member, alignment, size);
        any_is_packed |= is_packed;
        has_padding |= member->bit_offset / CHAR_BIT > roundup(end, least);
        if_all_packed = MAX(if_all_packed, least);
        if_some_packed = MAX(if_some_packed, is_packed ? least : alignment);
        end = MAX(end, end_of(member));
    }
    has_padding |= size > roundup(end, MAX(if_all_packed, stated));
    return any_is_packed && !has_padding ? if_all_packed : if_some_packed;
}

/* AAPCS64's homogeneous aggregate: floats or vectors of one size, with no padding. */
static void find_float_size(struct type *whole, field_list members, bool is_union)
{
    uint64_t filled = 0;
    const struct type *first = NULL;
    FOR_EACH(member, members) {
        const struct type *type = &member->type;
        if (type->composite && type->composite->type.layout.size == 0)
            continue;
        first = first ?: type;
        if (!type->layout.float_size || type->layout.float_size != first->layout.float_size ||
            type->holds_vectors != first->holds_vectors)
            return;
        filled = is_union ? MAX(filled, type->layout.size) : filled + type->layout.size;
    }
    if (first && filled == whole->layout.size) {
        whole->layout.float_size = first->layout.float_size;
        whole->holds_vectors = first->holds_vectors;
    }
}

/* Whether it lies as C lays out members that are what their type strings say. */
static bool is_regular(const struct layout *layout, field_list members, bool is_union)
{
    uint64_t end = 0, alignment = 1;
    FOR_EACH(member, members) {
        const struct layout *own = &member->type.layout;
        if (member->bit_width || member->type.misleads || member->own_alignment > own->alignment)
            return false;
        end = is_union ? MAX(end, own->size) : roundup(end, own->alignment) + own->size;
        alignment = MAX(alignment, own->alignment);
    }
    return layout->alignment == alignment && layout->size == roundup(end, alignment) &&
           layout->is_passed_aligned == (alignment >= PAIR_ALIGNMENT);
}

void infer_layout(struct composite *composite, field_list members, uint64_t stated_alignment)
{
    struct layout *layout = &composite->type.layout;
    uint64_t alignment = members_alignment(members, layout->size, stated_alignment);
    layout->is_passed_aligned = alignment >= PAIR_ALIGNMENT;
    if (stated_alignment && layout->size % stated_alignment == 0)
        alignment = stated_alignment;
    layout->alignment = alignment;
    find_float_size(&composite->type, members, composite->is_union);
    composite->is_irregular = !is_regular(layout, members, composite->is_union);
    /* A struct with no tag may be missed, as its bit-fields are guessed. List what holds it. */
    composite->type.misleads = layout->size == 0 || composite->type.shapes[0].bit_fields;
}
