/* seed.c: mixes the launcher's seed with the firmware's. */
#include "boot/seed.h"

#include "board/board.h"

extern const volatile uint32_t objrt_boot_header_seed[BOOT_SEED_WORDS];

uint32_t objrt_boot_seed[BOOT_SEED_WORDS];

void objrt_boot_find_seed(uintptr_t boot_argument, uint32_t seed[BOOT_SEED_WORDS])
{
    const uint32_t *words;
    size_t count = board_firmware_seed(boot_argument, &words);
    for (size_t i = 0; i < BOOT_SEED_WORDS; i++)
        seed[i] = objrt_boot_header_seed[i];
    /* A shorter seed could be guessed. */
    if (count >= BOOT_SEED_WORDS / 2) {
        for (size_t i = 0; i < count; i++)
            seed[i % BOOT_SEED_WORDS] ^= words[i];
    }
}
