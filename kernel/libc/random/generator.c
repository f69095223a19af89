/*
 * generator.c: each key makes one ChaCha20 block (RFC 8439). Half of it is the next key, and half
 * is output.
 */
#include "kernel/libc/random/generator.h"

#include <string.h>

enum { BLOCK_WORDS = 16, KEY_START = 4, DOUBLE_ROUNDS = 10 };

static inline void quarter_round(uint32_t *x, unsigned a, unsigned b, unsigned c, unsigned d)
{
    x[a] += x[b];
    x[d] = __builtin_rotateleft32(x[d] ^ x[a], 16);
    x[c] += x[d];
    x[b] = __builtin_rotateleft32(x[b] ^ x[c], 12);
    x[a] += x[b];
    x[d] = __builtin_rotateleft32(x[d] ^ x[a], 8);
    x[c] += x[d];
    x[b] = __builtin_rotateleft32(x[b] ^ x[c], 7);
}

static void refill(struct generator *generator)
{
    /* No key is used twice, so the counter and the nonce stay 0. */
    uint32_t input[BLOCK_WORDS] = {0}, block[BLOCK_WORDS];
    memcpy(input, "expand 32-byte k", KEY_START * sizeof *input);
    memcpy(input + KEY_START, generator->key, sizeof generator->key);
    memcpy(block, input, sizeof block);
    for (unsigned i = 0; i < DOUBLE_ROUNDS; i++) {
        quarter_round(block, 0, 4, 8, 12);
        quarter_round(block, 1, 5, 9, 13);
        quarter_round(block, 2, 6, 10, 14);
        quarter_round(block, 3, 7, 11, 15);
        quarter_round(block, 0, 5, 10, 15);
        quarter_round(block, 1, 6, 11, 12);
        quarter_round(block, 2, 7, 8, 13);
        quarter_round(block, 3, 4, 9, 14);
    }
    for (unsigned i = 0; i < BLOCK_WORDS; i++)
        block[i] += input[i];
    memcpy(generator->key, block, sizeof generator->key);
    memcpy(generator->batch, block + GENERATOR_KEY_WORDS, sizeof generator->batch);
    generator->unread = sizeof generator->batch;
}

void generator_read(struct generator *generator, void *bytes, size_t size)
{
    for (uint8_t *next = bytes; size;) {
        if (!generator->unread)
            refill(generator);
        size_t count = size < generator->unread ? size : generator->unread;
        uint8_t *source = generator->batch + GENERATOR_BATCH - generator->unread;
        memcpy(next, source, count);
        memset(source, 0, count);
        generator->unread -= count;
        next += count;
        size -= count;
    }
}
