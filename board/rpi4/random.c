/*
 * random.c: board.h's random numbers. They need the boot code's fault handler, so they stand apart
 * from board.c, which the serial loader links.
 */
#include "board/board.h"
#include "board/rpi4/devices.h"

enum board_random board_random_word(uint32_t *word) { return rng200_word(&rpi4_rng, word); }
