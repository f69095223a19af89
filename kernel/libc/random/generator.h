/*
 * generator.h: expands a secret key into any number of random bytes.
 *
 * The C libraries' generator is not used, for three reasons. It holds a lock, and so masks
 * interrupts, for a whole request. It is seeded by getentropy, so getentropy cannot be built on it.
 * And with no seed it raises a signal, then uses a key of zeros if the handler returns.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "arm64/private_name.h"

enum { GENERATOR_KEY_WORDS = 8, GENERATOR_BATCH = 32 };

/* Zero it and fill in the key. It has no lock. */
struct generator {
    uint32_t key[GENERATOR_KEY_WORDS];
    uint8_t batch[GENERATOR_BATCH];
    size_t unread; /* at the end of the batch */
};

/* Afterwards nothing in the generator reveals the bytes that it gave. */
void generator_read(struct generator *generator, void *bytes, size_t size)
    PRIVATE_NAME(generator_read);
