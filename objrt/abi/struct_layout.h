/*
 * struct_layout.h: the table of structs and unions whose type strings do not tell their layout.
 *
 * objrt-link makes it from debug information, if the image can lay_out_structs and has such a
 * struct. The parser of type strings looks in it. Debug information and a type string each hold
 * facts that the other lacks, so the key is a hash of only what both hold. That is called the
 * type's shape.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "contract.h"

struct struct_layout {
    uint64_t key;
    uint64_t size : 31;
    uint64_t alignment_log2 : 5;
    uint64_t float_size : 5; /* as in struct objrt_type */
    uint64_t is_passed_aligned : 1;
    /* If other layouts have this key: where in the table the text that names them starts. */
    uint64_t conflict : 22;
};

/*
 * A method whose result's key has several layouts points to this copy of its type string, so that
 * the string's address tells which.
 */
struct method_result {
    struct struct_layout layout;
    char types[];
};

/* The layouts in order of key, then the method results, then the texts of conflicts. */
struct struct_table {
    uint32_t count, results_size;
    struct struct_layout layouts[];
};

/* All zero for what clang leaves out of a type string, such as a vector. */
struct shape {
    uint64_t members;
    uint64_t
        bit_fields; /* hashed separately, since debug information leaves out those with no name */
};

static inline uint64_t shape_mix(uint64_t hash, uint64_t word)
{
    hash = (hash + word) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 32;
}

/* `code` is the type's letter, but '^' for every kind of pointer and 'i' for any 32-bit integer. */
static inline struct shape scalar_shape(char code) { return (struct shape){(uint8_t)code, 0}; }

static inline struct shape bit_field_shape(uint64_t width) { return (struct shape){0, width}; }

/* Debug information does not say whether the parts of a complex integer are signed. */
static inline struct shape complex_shape(uint64_t part_size, bool is_float)
{
    return (struct shape){shape_mix('j', 2 * part_size + is_float), 0};
}

static inline struct shape array_shape(struct shape element, uint64_t length)
{
    element.members = shape_mix(shape_mix('[', length), element.members);
    return element;
}

/* Starts a struct or union. The name ends at a template's arguments, which are spelt variously. */
static inline struct shape composite_shape(char bracket, const char *name, size_t length)
{
    uint64_t hash = shape_mix(0, (uint8_t)bracket);
    for (size_t i = 0; i < length && name[i] != '<'; i++)
        hash = shape_mix(hash, (uint8_t)name[i]);
    return (struct shape){shape_mix(hash, '='), 0};
}

static inline void shape_add_member(struct shape *composite, struct shape member)
{
    if (member.members)
        composite->members = shape_mix(composite->members, member.members);
    if (member.bit_fields)
        composite->bit_fields = shape_mix(composite->bit_fields, member.bit_fields);
}

/* Only a struct with no tag needs its bit-fields to tell it from others. */
static inline uint64_t shape_key(struct shape shape, bool has_tag)
{
    return shape.members + (has_tag ? 0 : shape.bit_fields);
}
