/*
 * scratch.c: the temporary folder in which the linker works.
 */
#include "command/scratch.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/job.h"
#include "support/name_map.h"

struct stand_in {
    const char *path, *name;
};

static char *folder;                      /* on the heap, as it outlives the job */
static VECTOR(struct stand_in) stand_ins; /* each file's name starts with its index here */
static struct name_map paths_by_key;

const char *scratch_parent(void)
{
    const char *parent = getenv("TMPDIR");
    return parent && *parent ? parent : P_tmpdir;
}

/* Away from the user's folders, since lld cannot write to a path that holds a %. */
void scratch_open(void)
{
    char *pattern = format_text("%s/" TEMPORARY_NAME, scratch_parent());
    if (!mkdtemp(pattern) || !(folder = realpath(pattern, NULL)))
        refuse("cannot make a temporary folder in %s (TMPDIR): %s", scratch_parent(),
               strerror(errno));
}

const char *scratch_path(const char *name) { return format_text("%s/%s", folder, name); }

bool scratch_holds(const char *path) { return starts_with(path, scratch_path("")); }

const char *scratch_stand_in(const char *name, const char *key)
{
    const char *path = name_map_get(&paths_by_key, key);
    if (path)
        return path;
    /* It ends as the name does, for the sake of a linker script's patterns. */
    char *file = format_text("%zu-%.200s", stand_ins.count, basename(name));
    for (char *bad; (bad = strpbrk(file, "%\"\\\n"));)
        *bad = '_';
    path = scratch_path(file);
    name_map_set(&paths_by_key, key, (void *)path);
    APPEND(stand_ins, (struct stand_in){path, name});
    return path;
}

const char *scratch_restore_names(const char *text)
{
    struct bytes result = {0};
    const char *prefix = scratch_path("");
    for (const char *path; (path = strstr(text, prefix));) {
        append_bytes(&result, text, (size_t)(path - text));
        text = path + strlen(prefix);
        size_t index = strtoul(text, NULL, 10);
        if (index < stand_ins.count && starts_with(path, stand_ins.items[index].path)) {
            append_text(&result, stand_ins.items[index].name);
            text = path + strlen(stand_ins.items[index].path);
        }
    }
    append_text(&result, text);
    return (const char *)result.data;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

void scratch_close(void)
{
    enum { OPEN_FOLDERS = 4 };
    if (folder)
        nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    free(folder);
    folder = NULL;
}
