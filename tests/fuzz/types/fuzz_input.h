/* fuzz_input.h: turns libFuzzer's bytes into a string with nothing readable behind it. */
#ifndef FUZZ_INPUT_H
#define FUZZ_INPUT_H

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline char *copy_as_string(const uint8_t *data, size_t size)
{
    const uint8_t *nul = memchr(data, '\0', size);
    size_t length = nul ? (size_t)(nul - data) : size;
    char *text = calloc(length + 1, 1);
    if (!text)
        abort();
    return memcpy(text, data, length);
}

#endif
