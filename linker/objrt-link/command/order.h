/*
 * order.h: makes the linker take every class and category, in link order.
 *
 * No symbol need name those in an archive, so their members are put just ahead of it. The linker
 * puts the result of link-time optimization last, so bitcode whose order shows is compiled first.
 */
#ifndef OBJRT_LINK_ORDER_H
#define OBJRT_LINK_ORDER_H

#include "command/inputs.h"

/* Returns the command that does so, as far as the inputs are known. */
struct command command_in_order(const struct command *command, const struct inputs *inputs);

#endif
