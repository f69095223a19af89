/*
 * types.h: what a type string says about a value's layout, and about how a call passes it.
 *
 * Where a string hides a struct's layout, as it does packing, the answer comes from the program's
 * debug information, by way of objrt-link.
 * Nothing here allocates, locks or sends a message.
 */
#ifndef OBJRT_TYPES_H
#define OBJRT_TYPES_H

#include <objc/objc.h>

/* Structs, unions, arrays and pointers within one another. */
#define OBJRT_TYPE_MAX_DEPTH 64
#define OBJRT_TYPE_MAX_SIZE (1024 * 1024 * 1024)
/* A call's result and the arguments that registers do not hold, which go on the caller's stack. */
#define OBJRT_SIGNATURE_MAX_BYTES (32 * 1024)

struct objrt_type_error {
    const char *cause; /* a constant */
    size_t position;   /* in the string */
};

enum objrt_type_kind {
    OBJRT_TYPE_VOID,
    OBJRT_TYPE_INTEGER,
    OBJRT_TYPE_FLOAT,
    OBJRT_TYPE_OBJECT,
    OBJRT_TYPE_BLOCK,
    OBJRT_TYPE_SELECTOR,
    OBJRT_TYPE_C_STRING,
    OBJRT_TYPE_POINTER, /* or a class */
    OBJRT_TYPE_ARRAY,
    OBJRT_TYPE_COMPOSITE /* a struct, a union or a complex number */
};

struct objrt_type {
    uint32_t size;
    uint32_t alignment;
    uint8_t kind;
    /* If it is made of floating-point numbers of one size and nothing else, that size; or 0. */
    uint8_t float_size;
    bool is_atomic;
    /* Whether a call aligns it to 16. A struct's own `aligned` attribute does not count. */
    bool is_passed_aligned;
};

/* Returns what follows the first type in `text`, or NULL if that type is malformed or too deep. */
OBJC_EXPORT const char *objrt_type_skip(const char *text);

/* Like objrt_type_skip, but also gives the layout. Fails, and says why, if that cannot be known. */
OBJC_EXPORT const char *objrt_type_measure(const char *text, struct objrt_type *type,
                                           struct objrt_type_error *error);

/*
 * A call's values are kept in one buffer, its "record": a struct objrt_frame, the arguments passed
 * on the stack, copies of those passed by address, then the result. This says where one value is.
 */
struct objrt_value {
    const char *type; /* with its qualifiers, without its frame offset */
    uint16_t size;
    uint16_t offset;
    uint16_t address_offset; /* where the address lies, for an argument passed by address */
    /* If not 0, the value is cut into parts of this size, one in each v register. */
    uint8_t part_size;
    uint8_t kind : 7;
    uint8_t by_address : 1;
};

struct objrt_signature {
    uint16_t argument_count;
    uint16_t stack_bytes; /* a multiple of 16 */
    uint16_t record_size; /* a multiple of 16 */
    /* Where in a frame the result comes back, unless it does so by address, through x8. */
    uint8_t result_frame_offset;
    bool has_arguments_by_address;
    /* The alignment that the record must have during the call: 16 or more. */
    uint16_t alignment;
    /* False if the result's layout depends on the string's address, so a copy would not do. */
    bool follows_from_text;
    struct objrt_value values[]; /* the result, then the arguments */
};

/* The bytes that objrt_signature_parse needs for these types. */
OBJC_EXPORT size_t objrt_signature_size(const char *types);

/*
 * Places each value of a method or block as AAPCS64 does. Fails, and says why, if the string is
 * malformed, passes a limit, or leaves the passing of a value in doubt. `size` is what
 * objrt_signature_size gave. The result does not refer to `types`.
 */
OBJC_EXPORT bool objrt_signature_parse(const char *types, struct objrt_signature *signature,
                                       size_t size, struct objrt_type_error *error);

#endif
