/* type_parser.h: reads one type, for the files that walk whole signatures. */
#pragma once

#include "types/struct_table.h"

#include <objc/runtime.h>
#include <objrt/types.h>

struct type_parser {
    const char *next;
    /* A "fault": why the string is malformed, so that parsing cannot go on. */
    const char *fault;
    /* A "doubt": why a well-formed type's layout cannot be known, and where that first arose. */
    const char *doubt, *doubt_at;
    /* Left NULL by callers that need no layout, so that they do not link the table. */
    __typeof__(objrt_find_struct_layout) *find_layout;
    struct shape shape;   /* of the type just read; see abi/struct_layout.h */
    uint32_t stated_size; /* of the outermost type, if frame offsets give it; or 0 */
    unsigned depth;
    /* Whether several structs or unions with different layouts share the last one's encoding. */
    bool saw_conflict;
    /* Whether a space was read as a 16-bit float, which is how clang encodes one. */
    bool saw_blank;
};

/* Reads the type at parser->next. Returns false on a fault. After a doubt, do not use *type. */
bool objrt_type_parse(struct type_parser *parser, struct objrt_type *type);

/* Reads any digits at parser->next. A number too large for any type comes back as UINT32_MAX. */
uint32_t objrt_type_parse_number(struct type_parser *parser);

/* Returns whether there is a fault or a doubt, and if so describes it. */
bool objrt_type_parse_failed(const struct type_parser *parser, const char *start,
                             struct objrt_type_error *error);

/* The doubt that a bit-field causes. Only the struct's size is unknown, so callers may recover. */
extern const char objrt_bit_field_doubt[];

static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

static inline const char *skip_qualifiers(const char *type)
{
    while (*type == _C_CONST || *type == _C_IN || *type == _C_INOUT || *type == _C_OUT ||
           *type == _C_BYCOPY || *type == _C_BYREF || *type == _C_ONEWAY)
        type++;
    return type;
}

static inline uint64_t round_up(uint64_t size, uint64_t alignment)
{
    return (size + alignment - 1) & ~(alignment - 1);
}
