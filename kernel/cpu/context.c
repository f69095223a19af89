/* context.c: the beginning and end of a flow of control. */
#include "kernel/cpu/context.h"

#include <kernel/kernel.h>

#include "kernel/libc/libc.h"

/* Absent from a program that does not use the runtime. */
#pragma weak objrt_context_exit

struct context contexts[CONTEXT_COUNT];

void context_init_cpu(void)
{
    unsigned cpu = boot_cpu_index();
    handler_context(cpu)->runtime.interrupted = &program_context(cpu)->runtime;
    context_switch(program_context(cpu));
}

void context_finish(void)
{
    if (objrt_context_exit)
        objrt_context_exit();
    libc_flush();
}

bool in_interrupt_handler(void) { return current_context()->runtime.interrupted != NULL; }
