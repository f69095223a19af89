/* seed.h: the random bytes that the image was started with. Linked only if they are used. */
#ifndef BOOT_SEED_H
#define BOOT_SEED_H

#include <stdint.h>

#include "boot/launch.h"

/* The launcher's seed mixed with the firmware's. All zeros if there was neither. */
extern uint32_t objrt_boot_seed[BOOT_SEED_WORDS];

/* Call it with the MMU off, while the header and the device tree can still be read. */
void objrt_boot_find_seed(uintptr_t boot_argument, uint32_t seed[BOOT_SEED_WORDS]);

#endif
