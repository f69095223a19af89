/*
 * object.h: asks what an object file holds, be it ELF or LLVM bitcode, without linking it.
 */
#ifndef OBJRT_LINK_OBJECT_H
#define OBJRT_LINK_OBJECT_H

#include "support/files.h"

#define BITCODE_MAGIC "BC\xc0\xde"

bool object_is_bitcode(struct bytes object);

/* Where the text first occurs in the file, or NULL. */
const char *object_find(struct bytes object, const char *text);

/* The contents of an ELF section. Their address is NULL if there is no such section. */
struct bytes object_section(struct bytes object, const char *name);

bool object_defines_class_or_category(struct bytes object);

/* Says whether bitcode has a +load, a category or a constructor, whose link order shows. */
bool bitcode_depends_on_order(struct bytes object);

#endif
