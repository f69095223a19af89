/*
 * single_core.c: the port for firmware with one core, interrupt handlers and no scheduler.
 *
 * It works at EL1, EL2 and EL3 with any C library. The firmware may define its own pair of memory
 * functions, or of masking functions, or either output function, in place of those here.
 */
#include <objrt/single_core.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define REPLACEABLE __attribute__((weak))

enum { ALIGNMENT = 16, STATUS_ABORTED = 134 };

static struct objrt_context main_context;
static struct objrt_context *volatile current = &main_context;

void objrt_call_handler(void (*handler)(void *), void *argument)
{
    struct objrt_context context = {.interrupted = current};
    /* A nested handler that waits reads this context. */
    __atomic_signal_fence(__ATOMIC_RELEASE);
    current = &context;
    handler(argument);
    objrt_context_exit();
    current = context.interrupted;
}

struct objrt_context *objrt_port_context(void) { return current; }

/* Masks IRQ and FIQ. */
REPLACEABLE uintptr_t objrt_port_mask(void)
{
    uintptr_t state;
    __asm__ volatile("mrs %0, daif; msr daifset, #3" : "=r"(state) : : "memory");
    return state;
}

REPLACEABLE void objrt_port_unmask(uintptr_t state)
{
    __asm__ volatile("msr daif, %0" : : "r"(state) : "memory");
}

/* Masked, because a handler may allocate too. picolibc's malloc aligns only to 8. */
REPLACEABLE void *objrt_port_alloc(size_t size)
{
    size_t rounded = size + -size % ALIGNMENT;
    if (rounded < size)
        return NULL;
    uintptr_t state = objrt_port_mask();
    void *memory = aligned_alloc(ALIGNMENT, rounded);
    objrt_port_unmask(state);
    return memory;
}

REPLACEABLE void objrt_port_free(void *memory)
{
    uintptr_t state = objrt_port_mask();
    free(memory);
    objrt_port_unmask(state);
}

/* Only a handler could wait here, for what it interrupted, and the runtime refuses that. */
void objrt_port_wait(const uint32_t *word, uint32_t value)
{
    (void)word;
    (void)value;
}

void objrt_port_wake(const uint32_t *word) { (void)word; }

REPLACEABLE void objrt_port_log(const char *line) { puts(line); }

REPLACEABLE void objrt_port_fatal(const char *message)
{
    objrt_port_mask();
    objrt_port_log(message);
    _exit(STATUS_ABORTED);
}
