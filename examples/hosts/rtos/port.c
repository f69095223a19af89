/* port.c: the three port functions that an RTOS must supply, and one that it should. */
#include "scheduler.h"

struct objrt_context *objrt_port_context(void)
{
    struct objrt_context *handler = scheduler_handler_context();
    return handler ? handler : &scheduler_current()->context;
}

void objrt_port_wait(const uint32_t *word, uint32_t value)
{
    if (!scheduler_handler_context())
        scheduler_wait(word, value);
}

void objrt_port_wake(const uint32_t *word) { scheduler_wake(word); }

int objrt_port_is_alone(void) { return 1; }
