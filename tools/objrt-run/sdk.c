/* sdk.c: reads lib/objrt/boards/BOARD, in which mk/boards.mk puts one NAME=VALUE on each line. */
#include "sdk.h"

#include <err.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>

#include "status.h"

void find_in_sdk(char path[PATH_MAX], const char *file)
{
    char *self = realpath((const char *)getauxval(AT_EXECFN), NULL);
    if (!self)
        err(STATUS_NO_VERDICT, "cannot find the SDK");
    *strrchr(self, '/') = '\0';
    snprintf(path, PATH_MAX, "%s/%s", dirname(self), file);
    free(self);
}

char *board_setting(const char *board, const char *name)
{
    char relative[PATH_MAX], path[PATH_MAX];
    snprintf(relative, sizeof relative, "lib/objrt/boards/%s", board);
    find_in_sdk(path, relative);
    /* The name comes from the image, which must not choose any other file. */
    FILE *file = strchr(board, '/') ? NULL : fopen(path, "re");
    if (!file)
        errx(STATUS_NO_VERDICT,
             "this SDK has no board '%s'; use the objrt-run of the SDK that built the image",
             board);

    char *line = NULL;
    size_t capacity = 0, length = strlen(name);
    while (getline(&line, &capacity, file) > 0) {
        if (strncmp(line, name, length) == 0 && line[length] == '=') {
            line[strcspn(line, "\n")] = '\0';
            fclose(file);
            return memmove(line, line + length + 1, strlen(line) - length);
        }
    }
    errx(STATUS_NO_VERDICT, "%s: the setting '%s' is missing", path, name);
}
