/* backtrace.h: prints the call stack in a report. */
#pragma once

#include <stdint.h>

#include "arm64/private_name.h"

/*
 * Prints the chain of frame records that starts at `frame`. Call console_seize first. After a
 * fault, `pc` and `link` are the faulting address and x30; otherwise they are 0.
 */
void print_backtrace(uintptr_t frame, uintptr_t pc, uintptr_t link) PRIVATE_NAME(print_backtrace);
