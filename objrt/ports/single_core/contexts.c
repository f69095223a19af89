/*
 * contexts.c: contexts and waiting for firmware with one core, interrupt handlers and no scheduler.
 *
 * An RTOS defines these port functions itself, and then this file is not linked.
 */
#include <objrt/single_core.h>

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

/*
 * Defined in this file because only firmware that uses these contexts is known to have one core.
 * The firmware may replace it.
 */
__attribute__((weak)) int objrt_port_is_alone(void) { return 1; }

/* Only a handler could wait here, for what it interrupted, and the runtime refuses that. */
void objrt_port_wait(const uint32_t *word, uint32_t value)
{
    (void)word;
    (void)value;
}

void objrt_port_wake(const uint32_t *word) { (void)word; }
