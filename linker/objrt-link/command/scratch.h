/*
 * scratch.h: the temporary folder in which the linker works.
 */
#pragma once

#include "support/files.h"

#define TEMPORARY_NAME ".objrt-link-XXXXXX"

/* The folder that TMPDIR chooses. */
const char *scratch_parent(void);

void scratch_open(void);

const char *scratch_path(const char *name);
bool scratch_holds(const char *path);

/*
 * The path for a file that stands for what the user knows as `name`. The same key gives the same
 * path. Only the job that opened the folder may call this.
 */
const char *scratch_stand_in(const char *name, const char *key);

/* Returns the linker's text with no temporary path in it. */
const char *scratch_restore_names(const char *text);

/* Removes the folder, if there is one. */
void scratch_close(void);
