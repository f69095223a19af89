/*
 * archive.h: static archives, thin ones included, which libelf does not read.
 */
#pragma once

#include "elf/records.h"

struct member {
    const char *name;
    const char *path;      /* where a thin archive's member lives; otherwise NULL */
    struct bytes contents; /* empty in a thin archive */

    /* Left for whoever has the contents to fill in. */
    record_list records;
    bool must_be_linked; /* it has a class or a category, and its library is not linked on demand */
};

typedef VECTOR(struct member) member_list;

bool is_archive(const char *path);

/* `path` names the archive whose bytes these are. Refuses one that is cut short. */
member_list archive_members(const char *path, struct bytes archive);

/* Writes an archive of one member, an arm64 object file, with an index of its symbols. */
void archive_write(const char *path, const char *member, struct bytes contents);
