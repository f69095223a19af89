/*
 * mistakes.h: recognises what was forgotten in a build, and says how to put it right.
 */
#ifndef OBJRT_LINK_MISTAKES_H
#define OBJRT_LINK_MISTAKES_H

#include "program/program.h"

#define FRAGMENT_ADVICE \
    "the linker script lacks the fragment objrt_metadata.ld; INCLUDE it in an output section " \
    "in flash, ahead of the rules for .rodata, .data and .bss"

/* Says whether the image uses the runtime. Refuses one that does, and could not work. */
bool check_image(const struct image *image, bool allow_dynamic);

/* Refuses a class's or a category's read-only record that the fragment did not place. */
void check_record_placement(const struct program *program, uint64_t address, const char *kind,
                            const char *name);

/* Refuses a class object that the runtime could not write. */
void check_class_placement(const struct program *program, uint64_t address, const char *name);

/* Returns 0 if there is none, and refuses that if the program can throw. */
addr32_t find_eh_frame_hdr(const struct image *image);

/* Returns advice on a linker's error messages, or NULL. */
const char *explain_link_errors(const char *errors);

#endif
