/* type_parser.h: reads one type, for the files that walk whole signatures. */
#ifndef OBJRT_TYPE_PARSER_H
#define OBJRT_TYPE_PARSER_H

#include <objrt/types.h>

struct type_parser {
    const char *next;
    /* Why the text cannot be read on. */
    const char *fault;
    /* Why a type that is well formed does not tell its layout, and where it first failed to. */
    const char *doubt, *doubt_at;
    unsigned depth;
    /* Whether a blank was taken for a 16-bit float, which is how clang writes one. */
    bool saw_blank;
};

/* Reads the type at parser->next. Returns false on a fault; a doubt leaves the layout unusable. */
bool objrt_type_parse(struct type_parser *parser, struct objrt_type *type);

/* Reads any digits at parser->next. A number too large for any type comes back as UINT32_MAX. */
uint32_t objrt_type_parse_number(struct type_parser *parser);

/* Returns whether there is a fault or a doubt, and if so describes it. */
bool objrt_type_parse_failed(const struct type_parser *parser, const char *start,
                             struct objrt_type_error *error);

static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }

static inline uint64_t round_up(uint64_t size, uint64_t alignment)
{
    return (size + alignment - 1) & ~(alignment - 1);
}

#endif
