/* machine.h: four simulated cores on the host, on which the kernel's allocator runs unchanged. */
#ifndef MACHINE_H
#define MACHINE_H

#include <stdbool.h>

/* If set, each core has a thread. Otherwise one thread plays them all, and a run repeats exactly.
 */
extern bool machine_has_threads;

/* The calling thread goes on as this core's program. */
void machine_enter(unsigned cpu);

/* The program supplies these. The machine asks whenever a core could take an interrupt. */
bool timer_is_due(void);
void timer_handler(void);

#endif
