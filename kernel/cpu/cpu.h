/* cpu.h: the kernel's own dealings with the other cores. */
#ifndef KERNEL_CPU_H
#define KERNEL_CPU_H

#include <stdbool.h>

/* Brings every other core up, and returns once each is asleep in cpu_serve. */
void cpu_boot_others(void);

/* Runs whatever cpu_start hands the calling core, for ever. Interrupts must be masked. */
__attribute__((noreturn)) void cpu_serve(void);

/* A bit for each core but the caller. */
unsigned objrt_cpu_others(void);

/* Whether no other core can run the program's code until the caller starts one. */
bool objrt_cpu_is_alone(void);

/* Stops every other core for good, as soon as it has interrupts unmasked. */
void cpu_stop_others(void);

__attribute__((noreturn)) void cpu_stop_self(void);

#endif
