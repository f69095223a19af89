/*
 * clang_records.h: the records that clang writes and objrt-link replaces.
 *
 * Those that the runtime reads as clang wrote them are in class_layout.h.
 */
#pragma once

#include <stdint.h>

struct clang_class {
    uint64_t isa, superclass, cache, vtable, ro;
};

struct clang_ro {
    uint32_t flags, instance_start, instance_size, padding;
    uint64_t strong_layout, name, methods, protocols, ivars, weak_layout, properties;
};

struct clang_category {
    uint64_t name, cls, instance_methods, class_methods, protocols;
    uint64_t instance_properties, class_properties;
};

struct clang_method {
    uint64_t name, types, imp;
};

/* Stays as it is: an @"literal". */
struct clang_string {
    uint64_t isa, text;
    uint32_t size, padding;
};

/* Every list starts with a word: an entry size and a count, or for protocols just a count. */
enum { LIST_HEADER_BYTES = 8 };

/* An ivar's alignment_log2 when it is that of a pointer. */
#define WORD_ALIGNMENT UINT32_MAX
