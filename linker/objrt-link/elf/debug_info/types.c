/*
 * types.c: reads C types from debug information: how each lies in memory, and its shape.
 *
 * The shapes must be those that objrt/types/type_parser.c finds in clang's type strings.
 */
#include "elf/debug_info/types.h"

#include <dwarf.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "elf/debug_info/packing.h"

enum { POINTER_BYTES = 8, MAX_SCALAR_BYTES = 16, MAX_DEPTH = 512, MAX_ALIGNMENT = 1 << 30 };
enum { ATE_COMPLEX_INTEGER = DW_ATE_lo_user };

/* Returns 0 if it is absent. */
static uint64_t number_of(Dwarf_Die *die, unsigned name)
{
    Dwarf_Attribute attribute;
    Dwarf_Word number;
    return dwarf_formudata(dwarf_attr(die, name, &attribute), &number) == 0 ? number : 0;
}

static uint64_t stated_alignment(Dwarf_Die *die)
{
    uint64_t alignment = number_of(die, DW_AT_alignment);
    return powerof2(alignment) && alignment <= MAX_ALIGNMENT ? alignment : 0;
}

const char *copy_name(Dwarf_Die *die)
{
    const char *name = dwarf_diename(die);
    return name ? copy_text(name, strlen(name)) : NULL;
}

static bool find_type_of(Dwarf_Die *die, Dwarf_Die *type)
{
    Dwarf_Attribute attribute;
    return dwarf_formref_die(dwarf_attr_integrate(die, DW_AT_type, &attribute), type);
}

static void set_shape(struct type *type, struct shape shape)
{
    for (int reading = 0; reading < READINGS; reading++)
        type->shapes[reading] = shape;
}

static bool scalar(struct type *type, uint64_t size, struct shape shape, bool is_float)
{
    *type = (struct type){.layout = {size, size, is_float ? (uint8_t)size : 0, false}};
    set_shape(type, shape);
    return size > 0 && size <= MAX_SCALAR_BYTES && powerof2(size);
}

/* A vector or a _BitInt, for which clang writes nothing. */
static bool unwritten(struct type *type, uint64_t size)
{
    scalar(type, size, (struct shape){0}, false);
    type->layout.alignment = MIN(size & -size, MAX_SCALAR_BYTES);
    type->misleads = true;
    return size > 0;
}

static bool read_base_type(Dwarf_Die *die, struct type *type)
{
    uint64_t size = number_of(die, DW_AT_byte_size), encoding = number_of(die, DW_AT_encoding);
    if (strstr(dwarf_diename(die) ?: "", "_BitInt"))
        return unwritten(type, size);
    if (encoding == DW_ATE_complex_float || encoding == ATE_COMPLEX_INTEGER) {
        bool is_float = encoding == DW_ATE_complex_float;
        bool is_valid = scalar(type, size / 2, complex_shape(size / 2, is_float), is_float);
        type->layout.size = size;
        return is_valid;
    }
    const char *letters_by_size = encoding == DW_ATE_float     ? "? fdD"
                                  : encoding == DW_ATE_boolean ? "B????"
                                  : encoding == DW_ATE_signed || encoding == DW_ATE_signed_char
                                      ? "csiqt"
                                      : "CSiQT";
    char letter = letters_by_size[__builtin_ctzll(size | MAX_SCALAR_BYTES)];
    return scalar(type, size, scalar_shape(letter), encoding == DW_ATE_float);
}

/* If the underlying type is a typedef, the source declared it. Otherwise the enum may be packed. */
static bool read_enum(struct type_reader *reader, Dwarf_Die *die, struct type *type)
{
    Dwarf_Die underlying;
    if (!find_type_of(die, &underlying) || !read_type(reader, &underlying, type))
        return false;
    if (dwarf_tag(&underlying) != DW_TAG_typedef && type->layout.size != sizeof(int32_t)) {
        for (int reading = 0; reading < READINGS; reading++)
            if (reading & ENUMS_AS_INT)
                type->shapes[reading] = scalar_shape('i');
        type->misleads = true;
    }
    return true;
}

/* An atomic type grows to a power of two, and is aligned to its size, up to 16 bytes. */
static bool read_atomic(struct type_reader *reader, Dwarf_Die *die, struct type *type)
{
    if (!read_type_of(reader, die, type))
        return false;
    struct layout *layout = &type->layout;
    if (type->composite || layout->size != layout->alignment) {
        set_shape(type, scalar_shape('A'));
        type->misleads = true;
    }
    if (layout->size <= MAX_SCALAR_BYTES) {
        uint64_t size = 1;
        while (size < layout->size)
            size *= 2;
        layout->size = layout->alignment = size;
    }
    layout->float_size = 0;
    type->composite = NULL;
    return true;
}

static bool read_array(struct type_reader *reader, Dwarf_Die *die, struct type *type)
{
    Dwarf_Die range;
    if (!read_type_of(reader, die, type) || dwarf_child(die, &range) != 0)
        return false;
    VECTOR(uint64_t) lengths = {0};
    do
        APPEND(lengths, number_of(&range, DW_AT_count));
    while (dwarf_siblingof(&range, &range) == 0);
    for (size_t i = lengths.count; i-- > 0;) {
        if (__builtin_mul_overflow(type->layout.size, lengths.items[i], &type->layout.size))
            return false;
        for (int reading = 0; reading < READINGS; reading++)
            type->shapes[reading] = array_shape(type->shapes[reading], lengths.items[i]);
    }
    if (type->layout.size == 0)
        type->layout.float_size = 0;
    if (!dwarf_hasattr(die, DW_AT_GNU_vector))
        return true;

    /* A vector of three elements is padded to four, and states that size. */
    uint64_t size = number_of(die, DW_AT_byte_size) ?: type->layout.size;
    bool is_valid = unwritten(type, size);
    type->holds_vectors = true;
    type->layout.float_size = size == 8 || size == 16 ? (uint8_t)size : 0;
    return is_valid;
}

static bool read_typedef(struct type_reader *reader, Dwarf_Die *die, struct type *type)
{
    if (!read_type_of(reader, die, type))
        return false;
    if (type->composite && !type->composite->name)
        type->composite->name = copy_name(die);
    uint64_t alignment = stated_alignment(die);
    if (alignment && alignment != type->layout.alignment) {
        type->layout.alignment = alignment;
        type->misleads = true;
    }
    return true;
}

/* A member repeats the alignment that its type states, which is no attribute of its own. */
static uint64_t own_alignment(Dwarf_Die *member)
{
    uint64_t alignment = stated_alignment(member), inherited = 0;
    Dwarf_Die type = *member;
    for (int depth = 0; alignment && !inherited && depth < MAX_DEPTH; depth++) {
        if (!find_type_of(&type, &type) || dwarf_tag(&type) == DW_TAG_pointer_type)
            break;
        inherited = stated_alignment(&type);
    }
    return alignment == inherited ? 0 : alignment;
}

static bool read_member(struct type_reader *reader, Dwarf_Die *die, struct field *member)
{
    *member = (struct field){.bit_width = number_of(die, DW_AT_bit_size),
                             .bit_offset = number_of(die, DW_AT_data_bit_offset) +
                                           number_of(die, DW_AT_data_member_location) * CHAR_BIT,
                             .own_alignment = own_alignment(die)};
    if (!read_type_of(reader, die, &member->type))
        return false;
    /* This older form counts from the top of the storage unit. */
    if (dwarf_hasattr(die, DW_AT_bit_offset))
        member->bit_offset += number_of(die, DW_AT_byte_size) * CHAR_BIT -
                              number_of(die, DW_AT_bit_offset) - member->bit_width;
    if (member->bit_width)
        set_shape(&member->type, bit_field_shape(member->bit_width));
    return true;
}

/* Not APPEND, whose memory would last as long as the link, for every member of every struct. */
static void add_member(field_list *members, const struct field *member)
{
    if (powerof2(members->count)) {
        struct field *items = reallocarray(members->items, 2 * members->count + 1, sizeof *items);
        if (!items)
            refuse("out of memory");
        members->items = items;
    }
    members->items[members->count++] = *member;
}

/* A C++ class's type string has the members of its bases in place, as if they were its own. */
static bool read_members(struct type_reader *reader, Dwarf_Die *die, uint64_t bit_offset,
                         field_list *members)
{
    Dwarf_Die child, base;
    bool is_valid = !dwarf_hasattr(die, DW_AT_declaration) && ++reader->depth < MAX_DEPTH;
    for (int end = dwarf_child(die, &child); is_valid && !end;
         end = dwarf_siblingof(&child, &child)) {
        if (dwarf_tag(&child) == DW_TAG_inheritance) {
            uint64_t offset = number_of(&child, DW_AT_data_member_location) * CHAR_BIT;
            is_valid = find_type_of(&child, &base) && dwarf_peel_type(&base, &base) == 0 &&
                       read_members(reader, &base, bit_offset + offset, members);
        } else if (dwarf_tag(&child) == DW_TAG_member &&
                   !dwarf_hasattr(&child, DW_AT_declaration)) {
            struct field member;
            is_valid = read_member(reader, &child, &member);
            member.bit_offset += bit_offset;
            add_member(members, &member);
        }
    }
    return is_valid;
}

static void add_member_shapes(struct shape *shape, field_list members, int reading, uint64_t size)
{
    uint64_t end = 0; /* in bits */
    FOR_EACH(member, members) {
        uint64_t unit = member->type.layout.size * CHAR_BIT;
        if (member->bit_width && reading & GAPS_BEFORE && member->bit_offset > end)
            shape_add_member(shape, bit_field_shape(member->bit_offset - end));
        shape_add_member(shape, member->type.shapes[reading]);
        end = member->bit_offset + (member->bit_width ?: unit);

        const struct field *next = member + 1 < members.items + members.count ? member + 1 : NULL;
        if (!member->bit_width || !unit || !(reading & GAPS_AFTER) || (next && next->bit_width))
            continue;
        uint64_t limit = MIN(roundup(end, unit), next ? next->bit_offset : size * CHAR_BIT);
        if (limit > end)
            shape_add_member(shape, bit_field_shape(limit - end));
    }
}

static void fill_composite(struct type_reader *reader, Dwarf_Die *die, struct composite *composite,
                           field_list members)
{
    /* clang makes up a struct objc_object that has a member but no size. */
    FOR_EACH(member, members)
        if (!member->bit_width && member->type.layout.size > number_of(die, DW_AT_byte_size))
            return;
    composite->name = copy_name(die);
    composite->has_tag = composite->name;
    composite->is_union = dwarf_tag(die) == DW_TAG_union_type;
    const char *name = composite->name ?: "?";
    struct type *type = &composite->type;
    set_shape(type, composite_shape(composite->is_union ? '(' : '{', name, strlen(name)));
    type->layout.size = number_of(die, DW_AT_byte_size);
    for (int reading = 0; reading < READINGS; reading++)
        add_member_shapes(&type->shapes[reading], members, reading, type->layout.size);
    FOR_EACH(member, members)
        if (member->type.composite)
            APPEND(composite->inner, member->type.composite);
    infer_layout(composite, members, stated_alignment(die));
    type->composite = composite;
    APPEND(reader->composites, composite);
}

/* Each is read once. Until then it counts as incomplete, so one that holds itself is no loop. */
static bool find_composite(struct type_reader *reader, Dwarf_Die *die, struct type *type)
{
    const char *place = format_text("%p", die->addr);
    struct composite *composite = name_map_get(&reader->composites_by_place, place);
    if (!composite) {
        composite = allocate(1, sizeof *composite);
        name_map_set(&reader->composites_by_place, place, composite);
        field_list members = {0};
        if (read_members(reader, die, 0, &members))
            fill_composite(reader, die, composite, members);
        free(members.items);
    }
    *type = composite->type;
    return type->composite;
}

static bool read_by_tag(struct type_reader *reader, Dwarf_Die *die, struct type *type)
{
    switch (dwarf_tag(die)) {
    case DW_TAG_base_type:
        return read_base_type(die, type);
    case DW_TAG_pointer_type:
    case DW_TAG_reference_type:
    case DW_TAG_rvalue_reference_type:
        return scalar(type, POINTER_BYTES, scalar_shape('^'), false);
    case DW_TAG_const_type:
    case DW_TAG_volatile_type:
    case DW_TAG_restrict_type:
        return read_type_of(reader, die, type);
    case DW_TAG_typedef:
        return read_typedef(reader, die, type);
    case DW_TAG_enumeration_type:
        return read_enum(reader, die, type);
    case DW_TAG_atomic_type:
        return read_atomic(reader, die, type);
    case DW_TAG_array_type:
        return read_array(reader, die, type);
    case DW_TAG_structure_type:
    case DW_TAG_class_type:
    case DW_TAG_union_type:
        return find_composite(reader, die, type);
    default:
        return false;
    }
}

bool read_type(struct type_reader *reader, Dwarf_Die *die, struct type *type)
{
    struct recent_type *recent = &reader->recent[(uintptr_t)die->addr % RECENT_TYPES];
    if (recent->place == die->addr) {
        *type = recent->type;
        return true;
    }
    unsigned depth = reader->depth++;
    bool is_valid = depth < MAX_DEPTH && read_by_tag(reader, die, type);
    reader->depth = depth;
    if (is_valid)
        *recent = (struct recent_type){die->addr, *type};
    return is_valid;
}

bool read_type_of(struct type_reader *reader, Dwarf_Die *die, struct type *type)
{
    Dwarf_Die found;
    return find_type_of(die, &found) && read_type(reader, &found, type);
}
