/* arm64.h: the instructions C cannot express: system registers, barriers and device accesses. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "boot/layout.h"

#define READ_SYSREG(name) \
    ({ \
        uint64_t value_; \
        __asm__ volatile("mrs %0, " #name : "=r"(value_)); \
        value_; \
    })

#define WRITE_SYSREG(name, value) \
    __asm__ volatile("msr " #name ", %x0" : : "rZ"((uint64_t)(value)) : "memory")

/* Makes earlier system register writes take effect, and takes any unmasked pending interrupt. */
static inline void isb(void) { __asm__ volatile("isb" ::: "memory"); }

/* Completes earlier memory accesses and cache maintenance, as seen by devices too. */
static inline void dsb(void) { __asm__ volatile("dsb sy" ::: "memory"); }

/* Writes a line back to RAM if it has changed, and drops it from every core's cache. */
static inline void flush_cache_line(const volatile void *address)
{
    __asm__ volatile("dc civac, %0\n\tdsb sy" : : "r"(address) : "memory");
}

/*
 * The body of a polling loop. Unlike wfe it needs no wake-up, so none can be forgotten. The isb
 * lets interrupts into a loop that masks them for most of each pass.
 */
static inline void relax(void) { __asm__ volatile("isb\n\tyield" ::: "memory"); }

/* Sleeps until an interrupt is pending, even a masked one. */
static inline void wfi(void) { __asm__ volatile("dsb sy\n\twfi" ::: "memory"); }

static inline uint32_t mmio_read(uintptr_t address) { return *(volatile uint32_t *)address; }

static inline void mmio_write(uintptr_t address, uint32_t value)
{
    *(volatile uint32_t *)address = value;
}

static inline uint64_t counter_frequency(void) { return READ_SYSREG(cntfrq_el0); }

static inline uint64_t counter_now(void)
{
    isb();
    return READ_SYSREG(cntvct_el0);
}

static inline uint64_t deadline_in_ms(unsigned milliseconds)
{
    return counter_now() + counter_frequency() * milliseconds / 1000;
}

static inline bool deadline_passed(uint64_t deadline)
{
    relax();
    return counter_now() >= deadline;
}
