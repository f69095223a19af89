/*
 * types.h: reads C types from debug information: how each lies in memory, and its shape.
 */
#pragma once

#include <elfutils/libdw.h>

#include "abi/struct_layout.h"
#include "support/job.h"
#include "support/name_map.h"

/*
 * Debug information does not settle every detail of the type string that clang wrote. Each guess at
 * those details is called a reading, and is a set of these flags. A type has a shape (see
 * abi/struct_layout.h) for each reading.
 */
enum {
    ENUMS_AS_INT = 1, /* as clang writes one with no declared type, whatever its size */
    GAPS_BEFORE = 2,  /* unused bits before a bit-field are a bit-field with no name */
    GAPS_AFTER = 4,   /* so are those after the last one in a run */
    READINGS = 8
};

struct layout {
    uint64_t size, alignment;
    uint8_t float_size; /* as in struct objrt_type */
    bool is_passed_aligned;
};

struct type {
    struct layout layout;
    struct shape shapes[READINGS];
    bool holds_vectors; /* they, not floats, are what float_size measures */
    /* Whether its part of a type string would mislead the layout of a struct that holds it. */
    bool misleads;
    struct composite *composite; /* the struct or union that it is, or is an array of */
};

struct composite {
    struct type type;
    const char *name; /* its tag, or else a typedef's name, or NULL */
    bool has_tag, is_union;
    bool is_irregular; /* laying out the members in its type string gives a wrong answer */
    VECTOR(struct composite *) inner;
};

enum { RECENT_TYPES = 251 };

struct type_reader {
    VECTOR(struct composite *) composites; /* each after those that it holds */
    struct name_map composites_by_place;
    /* Most members have one of a few types, each behind several typedefs. */
    struct recent_type {
        const void *place;
        struct type type;
    } recent[RECENT_TYPES];
    unsigned depth;
};

/* Returns false for void, an incomplete type or damaged information. */
bool read_type(struct type_reader *reader, Dwarf_Die *die, struct type *type);

/* The same for the type that a member, typedef or function has. */
bool read_type_of(struct type_reader *reader, Dwarf_Die *die, struct type *type);

/* Returns NULL if it has none. The copy outlives the debug information. */
const char *copy_name(Dwarf_Die *die);
