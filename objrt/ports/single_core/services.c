/*
 * services.c: masking and output for firmware with one core, at EL1, EL2 or EL3.
 *
 * They suit any C library, with or without a scheduler. The firmware may define its own pair of
 * masking functions, or either output function.
 */
#include <objrt/port.h>
#include <stdio.h>
#include <unistd.h>

#include "arm64/interrupts.h"

#define REPLACEABLE __attribute__((weak))

enum { STATUS_ABORTED = 134 };

REPLACEABLE uintptr_t objrt_port_mask(void) { return irq_and_fiq_mask(); }

REPLACEABLE void objrt_port_unmask(uintptr_t state) { irq_restore(state); }

REPLACEABLE void objrt_port_log(const char *line) { puts(line); }

REPLACEABLE void objrt_port_fatal(const char *message)
{
    objrt_port_mask();
    objrt_port_log(message);
    _exit(STATUS_ABORTED);
}
