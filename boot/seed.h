/* seed.h: collects the random bytes that the image was started with. */
#pragma once

#include "boot/boot.h"

/* Call it with the MMU off, while the header and the device tree can still be read. */
void objrt_boot_find_seed(uintptr_t boot_argument, uint32_t seed[BOOT_SEED_WORDS]);
