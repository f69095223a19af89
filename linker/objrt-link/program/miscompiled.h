/*
 * miscompiled.h: refuses what a compiler accepted but is known to have compiled wrongly.
 */
#ifndef OBJRT_LINK_MISCOMPILED_H
#define OBJRT_LINK_MISCOMPILED_H

#include "command/inputs.h"
#include "program/program.h"

void check_compilers_work(const struct program *program, const struct inputs *inputs);

#endif
