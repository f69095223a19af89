/* context.c: sets up and finishes contexts. */
#include "kernel/cpu/context.h"

#include <kernel/kernel.h>

#include "kernel/libc/libc.h"

struct kernel_context kernel_contexts[CONTEXT_COUNT];

void context_init_cpu(void)
{
    unsigned cpu = boot_cpu_index();
    handler_context(cpu)->runtime.interrupted = &program_context(cpu)->runtime;
    context_switch(program_context(cpu));
}

void context_finish(void)
{
    runtime_finish_context();
    libc_flush();
}

bool in_interrupt_handler(void) { return running_context()->runtime.interrupted != NULL; }
