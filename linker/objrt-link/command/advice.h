/*
 * advice.h: recognises what was forgotten or mixed up in a build, and says how to put it right.
 */
#pragma once

#include "command/inputs.h"
#include "elf/image.h"

#define FRAGMENT_ADVICE \
    "the linker script lacks the fragment objrt_metadata.ld; INCLUDE it in an output section " \
    "in flash, ahead of the rules for .rodata, .data and .bss"

/* Both return NULL if they find nothing wrong. */
const char *advice_on_link_errors(const char *errors, const struct inputs *inputs);
const char *advice_on_symbols(const struct image *image, const struct inputs *inputs);
