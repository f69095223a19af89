/* boot.h: what the boot code offers the kernel, and the three calls it makes into it. */
#ifndef BOOT_BOOT_H
#define BOOT_BOOT_H

#include <stdbool.h>

#include "boot/arm64.h"
#include "boot/launch.h"
#include "boot/layout.h"
#include "boot/seed.h"

/* What the kernel supplies */

/* Takes over a core: at EL1, on its own stack, with the MMU on and interrupts masked. */
__attribute__((noreturn)) void kernel_enter(void);

/* Serves one interrupt, on the core's handler stack. All registers have been saved. */
void kernel_interrupt(void);

/* Reports a fault, on the core's fault stack. TPIDRRO_EL0 has been overwritten. */
__attribute__((noreturn)) void kernel_fault(const struct boot_fault *fault);

/* Stands in the chain of frame records where the call at boot_interrupt_call was made. */
struct boot_interrupt_record {
    uintptr_t frame, pc, link;
};

/* What the boot code found */

extern struct boot_launch boot_launch;
extern uintptr_t boot_ram_end;

/* From image.ld. For a size, the symbol's address is the value: read it with LINKED. */
#define LINKED(symbol) \
    ({ \
        extern char(symbol)[]; \
        uintptr_t value_ = (uintptr_t)(symbol); \
        __asm__("" : "+r"(value_)); /* or the compiler would assume that it is not 0 */ \
        value_; \
    })

/* Services */

static inline unsigned boot_cpu_index(void) { return READ_SYSREG(mpidr_el1) & MPIDR_CPU_INDEX; }

/* Where board_cpu_start should send the other cores. */
void boot_secondary_entry(void);

/* Whether a load from `address` would succeed and reach cached memory, not a device. */
bool boot_is_memory(uintptr_t address);

/* Whether a 32-bit load from a device succeeds. Interrupts must be masked. */
bool objrt_boot_device_answers(uintptr_t address);

/* Whether `address` lies in the unmapped guard below one of the calling core's stacks. */
bool boot_is_stack_guard(uintptr_t address);

/* Ends the run: QEMU exits with `status` if it has semihosting; otherwise the board halts. */
__attribute__((noreturn)) void boot_halt(unsigned status);

/* Prints one line and halts. Needs neither the MMU nor initialized data. */
__attribute__((noreturn)) void boot_fail(const char *reason);

#endif
