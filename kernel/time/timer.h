/* timer.h: the kernel's own use of the program's timer. */
#pragma once

#include "arm64/private_name.h"

/*
 * timer_stop, under a private name. Calling it also puts timer.c into every image, so a program
 * that defines one of that file's public names gets a link error and cannot replace the function.
 */
void timer_finish(void) PRIVATE_NAME(timer_finish);
