/*
 * scratch.h: a temporary folder in which the output is made, so that it appears whole or not at
 * all.
 */
#ifndef OBJRT_LINK_SCRATCH_H
#define OBJRT_LINK_SCRATCH_H

/* Also removes any earlier output, which must not outlive a failed link. */
void scratch_open(const char *output);

const char *scratch_path(const char *name);

/* Moves a finished file to the output. */
void scratch_publish(const char *path, const char *output);

/* Removes the folder, if there is one. */
void scratch_close(void);

#endif
