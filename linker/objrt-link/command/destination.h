/*
 * destination.h: writes the link's results, whole or not at all, and never over an input.
 */
#pragma once

#include "command/inputs.h"

/* Refuses a command that would write over an input, or over what no link wrote. */
void destination_check(const struct command *command, const struct inputs *inputs);

/* The linker's option for the map that the command asked for. */
const char *destination_map_option(void);

/* Writes the output, with the permissions of the file `linked`, and the map and the rule. */
void destination_write(const struct command *command, const struct inputs *inputs,
                       const char *linked, struct bytes contents);

/* Writes the map alone, which helps to explain a link that did not fit. */
void destination_write_map(const struct command *command);

/* After a failure: removes an earlier link's output, which must not pass for this one's. */
void destination_remove_stale(const struct command *command, const struct inputs *inputs);
