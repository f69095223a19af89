/*
 * objrt_port_inline.h: the port's hottest functions, as inline definitions.
 *
 * The runtime is compiled for this kernel with `-include` of this file.
 */
#if !defined(KERNEL_OBJRT_PORT_INLINE_H) && !defined(__ASSEMBLER__)
#define KERNEL_OBJRT_PORT_INLINE_H

#include "arm64/interrupts.h"

struct objrt_context;

/* Not volatile: a function never sees its context change. */
ARM64_INLINE struct objrt_context *objrt_port_context(void)
{
    struct objrt_context *context;
    __asm__("mrs %0, tpidrro_el0" : "=r"(context));
    return context;
}

/* A debug build calls the kernel's, which check that locks can work. */
#ifndef OBJRT_DEBUG
ARM64_INLINE uintptr_t objrt_port_mask(void) { return irq_mask(); }
ARM64_INLINE void objrt_port_unmask(uintptr_t state) { irq_restore(state); }
#endif

#endif
