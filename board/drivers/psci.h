/* psci.h: asks the firmware to start a core, or to stop the machine, through Arm's PSCI. */
#pragma once

#include "boot/boot.h"

/* The instruction that reaches the firmware: hvc if it runs at EL2, and smc if at EL3. */
enum psci_conduit { PSCI_HVC, PSCI_SMC };

#define PSCI_CPU_ON 0xC4000003
#define PSCI_SYSTEM_OFF 0x84000008
#define PSCI_SYSTEM_RESET 0x84000009

#define PSCI_CLOBBERS \
    "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13", "x14", "x15", "x16", \
        "x17", "memory"

static inline int64_t psci_call(enum psci_conduit conduit, uint64_t function, uint64_t first,
                                uint64_t second)
{
    register uint64_t x0 __asm__("x0") = function;
    register uint64_t x1 __asm__("x1") = first;
    register uint64_t x2 __asm__("x2") = second;
    if (conduit == PSCI_SMC)
        __asm__ volatile("smc #0" : "+r"(x0), "+r"(x1), "+r"(x2) : : PSCI_CLOBBERS);
    else
        __asm__ volatile("hvc #0" : "+r"(x0), "+r"(x1), "+r"(x2) : : PSCI_CLOBBERS);
    return (int64_t)x0;
}

/* Returns false if there is no such core. */
static inline bool psci_cpu_on(enum psci_conduit conduit, unsigned cpu, void (*entry)(void))
{
    dsb();
    return psci_call(conduit, PSCI_CPU_ON, cpu, (uintptr_t)entry) == 0;
}

/* `function` is PSCI_SYSTEM_OFF or PSCI_SYSTEM_RESET. */
__attribute__((noreturn)) static inline void psci_stop(enum psci_conduit conduit, uint64_t function)
{
    psci_call(conduit, function, 0, 0);
    for (;;)
        wfi();
}
