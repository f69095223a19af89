/* rng200.h: drives the BCM2711's random number generator. */
#pragma once

#include "board/board.h"

struct rng200 {
    uintptr_t base;
};

/* Does what board.h says of board_random_word. */
enum board_random rng200_word(const struct rng200 *rng, uint32_t *word) PRIVATE_NAME(rng200_word);
