/* program.h: what a program in a folder of its own, or its C++ twin, has in common with the rest.
 */
#pragma once
#include <stdint.h>

/* Does the program's work that many times, and returns a checksum of all that it produced. */
#ifdef __cplusplus
extern "C"
#endif
    uint32_t
    run(int rounds);

static inline uint32_t mix(uint32_t checksum, uint32_t value) { return checksum * 31 + value; }

/* Stands for input from a device: the next of a fixed sequence of numbers below 65,536. */
static inline int noise(uint32_t *seed)
{
    *seed = *seed * 1664525 + 1013904223;
    return (int)(*seed >> 16);
}
