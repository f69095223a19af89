/*
 * lto.h: makes lld's link-time optimizer finish ARC code.
 */
#ifndef OBJRT_LINK_LTO_H
#define OBJRT_LINK_LTO_H

#include "command/command.h"

/* The linker options that do so: none if the command is not lld's or sets its own passes. */
word_list lto_options(const struct command *command);

#endif
