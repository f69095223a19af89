/*
 * object.h: asks what an object file holds, be it ELF or LLVM bitcode, without linking it.
 */
#pragma once

#include <gelf.h>

#include "support/files.h"
#include "support/job.h"

#define BITCODE_MAGIC "BC\xc0\xde"

bool object_is_bitcode(struct bytes object);

/* Where the text first occurs in the file, or NULL. */
const char *object_find(struct bytes object, const char *text);

struct elf_section {
    const char *name;      /* NULL if the header is damaged */
    struct bytes contents; /* at NULL if the file does not hold them */
    GElf_Shdr header;
};

typedef VECTOR(struct elf_section) elf_section_list;

/* From section 1 on. A file that is not ELF has none. */
elf_section_list object_sections(struct bytes object);

/* The contents of an ELF section. Their address is NULL if there is no such section. */
struct bytes object_section(struct bytes object, const char *name);

bool object_defines_class_or_category(struct bytes object);

/* Says whether bitcode has a +load, a category or a constructor, whose link order matters. */
bool bitcode_depends_on_order(struct bytes object);
