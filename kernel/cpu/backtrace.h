/* backtrace.h: finds out who called. */
#ifndef KERNEL_BACKTRACE_H
#define KERNEL_BACKTRACE_H

#include <stdint.h>

/*
 * Prints the chain of frame records that starts at `frame`, on a seized console. After a fault,
 * `pc` and `link` are where it happened and x30; otherwise they are 0.
 */
void print_backtrace(uintptr_t frame, uintptr_t pc, uintptr_t link);

#endif
