/*
 * lto.h: makes lld's link-time optimizer finish ARC code.
 */
#ifndef OBJRT_LINK_LTO_H
#define OBJRT_LINK_LTO_H

#include "command/command.h"

/* The linker option that does so, or NULL if the command is not lld's or sets its own passes. */
const char *lto_option(const struct command *command);

#endif
