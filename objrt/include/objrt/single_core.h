/* single_core.h: what the ready port for one core with no scheduler adds to <objrt/port.h>. */
#ifndef OBJRT_SINGLE_CORE_H
#define OBJRT_SINGLE_CORE_H

#include <objrt/port.h>

#ifdef __cplusplus
extern "C" {
#endif

/*
 * Calls an interrupt handler that uses the runtime, in a context of its own, and then releases what
 * it autoreleased. Calls may nest.
 */
void objrt_call_handler(void (*handler)(void *), void *argument);

#ifdef __cplusplus
}
#endif

#endif
