/*
 * scratch.c: a temporary folder in which the output is made, so that it appears whole or not at
 * all.
 */
#include "command/scratch.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/files.h"
#include "support/job.h"

#define NAME_PATTERN ".objrt-link-XXXXXX"

/* Both are on the heap, as they outlive the job. */
static char *folder;
static char *draft; /* beside the output, since a rename cannot cross file systems */

/* A device such as /dev/null, or a pipe, is written to and must not be replaced. */
static bool is_replaceable(const char *output)
{
    struct stat status;
    return stat(output, &status) != 0 || S_ISREG(status.st_mode) || S_ISDIR(status.st_mode);
}

static void start_draft(const char *output)
{
    char *pattern = format_text("%s", path_beside(output, NAME_PATTERN));
    int file = unlink(output) == 0 || errno == ENOENT ? mkstemp(pattern) : -1;
    if (file < 0 || close(file) != 0 || !(draft = strdup(pattern)))
        refuse("cannot write %s: %s", output, strerror(errno));
}

void scratch_open(const char *output)
{
    if (is_replaceable(output))
        start_draft(output);

    /* Away from the user's folders, since lld cannot write to a path that holds a %. */
    const char *parent = getenv("TMPDIR");
    if (!parent || !*parent)
        parent = P_tmpdir;
    char *pattern = format_text("%s/" NAME_PATTERN, parent);
    if (!mkdtemp(pattern) || !(folder = realpath(pattern, NULL)))
        refuse("cannot make a temporary folder in %s: %s", parent, strerror(errno));
}

const char *scratch_path(const char *name) { return format_text("%s/%s", folder, name); }

void scratch_publish(const char *linked, struct bytes contents, const char *output)
{
    file_write(draft ? draft : output, contents.data, contents.size);
    struct stat status;
    if (draft && (stat(linked, &status) != 0 || chmod(draft, status.st_mode) != 0 ||
                  rename(draft, output) != 0))
        refuse("cannot write %s: %s", output, strerror(errno));
    free(draft);
    draft = NULL;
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
    if (draft)
        unlink(draft);
    free(folder);
    free(draft);
    folder = draft = NULL;
}
