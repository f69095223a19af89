/*
 * object.h: asks what an object file holds, be it ELF or LLVM bitcode, without linking it.
 */
#ifndef OBJRT_LINK_OBJECT_H
#define OBJRT_LINK_OBJECT_H

#include "support/files.h"

#define BITCODE_MAGIC "BC\xc0\xde"

bool object_is_bitcode(struct bytes object);

/* Says whether the text occurs anywhere in the file. */
bool object_mentions(struct bytes object, const char *text);

/* The contents of an ELF section. Their address is NULL if there is no such section. */
struct bytes object_section(struct bytes object, const char *name);

/*
 * The library of objrt's that it was built for, or NULL: "runtime", "Foundation", or "" for any
 * other. The build records this in each object, whose classes are then linked only on demand.
 */
const char *object_library(struct bytes object);

bool object_defines_class_or_category(struct bytes object);

/* Says whether bitcode has a +load, a category or a constructor, whose link order shows. */
bool bitcode_depends_on_order(struct bytes object);

#endif
