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

#define FOLDER_PATTERN ".objrt-link-XXXXXX"

static char *folder;          /* on the heap, as it outlives the job */
static bool output_is_device; /* such as /dev/null, which must not be replaced */

void scratch_open(const char *output)
{
    struct stat status;
    output_is_device =
        stat(output, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
    if (!output_is_device && unlink(output) != 0 && errno != ENOENT)
        refuse("cannot write %s: %s", output, strerror(errno));

    /* Beside the output, since a rename cannot cross file systems. */
    char *pattern = format_text("%s", output_is_device ? P_tmpdir "/" FOLDER_PATTERN
                                                       : path_beside(output, FOLDER_PATTERN));
    if (!mkdtemp(pattern) || !(folder = realpath(pattern, NULL)))
        refuse("cannot write %s: %s", output, strerror(errno));
}

const char *scratch_path(const char *name) { return format_text("%s/%s", folder, name); }

void scratch_publish(const char *path, const char *output)
{
    if (output_is_device) {
        struct bytes contents = file_read(path);
        file_write(output, contents.data, contents.size);
    } else if (rename(path, output) != 0) {
        refuse("cannot write %s: %s", output, strerror(errno));
    }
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
