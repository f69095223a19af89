/*
 * context.h: the state of one flow of control. Each core has two: its program's and its handlers'.
 *
 * Nothing else runs in a context while it is interrupted, so what it owns needs no lock.
 */
#ifndef KERNEL_CONTEXT_H
#define KERNEL_CONTEXT_H

#include <objrt/port.h>

#include "boot/boot.h"
#include "kernel/memory/cache.h"

enum { CONTEXT_COUNT = 2 * BOOT_CPU_LIMIT };

struct context {
    _Alignas(CACHE_LINE) struct objrt_context runtime;
    struct heap_cache heap;
};

_Static_assert(offsetof(struct context, runtime) == 0, "objrt_port_inline.h returns the context");

extern struct context contexts[CONTEXT_COUNT];

static inline struct context *program_context(unsigned cpu) { return &contexts[(size_t)2 * cpu]; }

static inline struct context *handler_context(unsigned cpu) { return program_context(cpu) + 1; }

static inline struct context *current_context(void)
{
    return (struct context *)READ_SYSREG(tpidrro_el0);
}

static inline size_t current_context_index(void) { return (size_t)(current_context() - contexts); }

static inline void context_switch(struct context *context) { WRITE_SYSREG(tpidrro_el0, context); }

/* Gives the calling core its contexts, and enters the program's. */
void context_init_cpu(void);

/* Tidies up after a handler, or after a core's entry function. */
void context_finish(void);

#endif
