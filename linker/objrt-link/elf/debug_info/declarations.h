/*
 * declarations.h: finds the structs and unions that a program's Objective-C files declare.
 *
 * Other files cannot have made a type string, and are not read.
 */
#pragma once

#include "elf/debug_info/types.h"
#include "elf/image.h"

struct declarations {
    struct type_reader types;
    struct name_map results; /* the struct composite that a method returns, by "-[Class name]" */
};

/* Debug information that is absent or cannot be read declares nothing. */
struct declarations read_declarations(const struct image *image);
