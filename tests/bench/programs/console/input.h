/* input.h: the lines that arrive in a round. */
#pragma once
#include "../support/program.h"

enum { LINES = 3 };

struct input {
    char lines[LINES][16];
};

static inline struct input next_input(uint32_t *seed)
{
    struct input input = {{"set gain0 100", "get gain0", "reboot now"}};
    input.lines[0][8] = (char)('0' + noise(seed) % 4);
    input.lines[0][11] = (char)('0' + noise(seed) % 10);
    input.lines[1][8] = (char)('0' + noise(seed) % 4);
    return input;
}
