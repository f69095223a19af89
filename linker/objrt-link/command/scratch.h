/*
 * scratch.h: a temporary folder in which the output is made, so that it appears whole or not at
 * all.
 */
#ifndef OBJRT_LINK_SCRATCH_H
#define OBJRT_LINK_SCRATCH_H

#include "support/files.h"

/* Also removes any earlier output, which must not outlive a failed link. */
void scratch_open(const char *output);

const char *scratch_path(const char *name);

/* Writes the output, with the permissions of the file `linked`. */
void scratch_publish(const char *linked, struct bytes contents, const char *output);

/* Removes whatever temporary files there are. */
void scratch_close(void);

#endif
