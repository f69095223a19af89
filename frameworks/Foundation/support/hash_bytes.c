/* hash_bytes.c: hashes bytes a word at a time. */
#include "hash.h"

#include <string.h>

static uint64_t load(const unsigned char *bytes, size_t size)
{
    uint64_t word = 0;
    memcpy(&word, bytes, size);
    return word;
}

uint64_t objrt_hash_bytes(const void *bytes, size_t size)
{
    const unsigned char *next = bytes;
    uint64_t hash = hash_mix(size);
    /* The last load may overlap the one before, which is cheaper than a loop over the rest. */
    if (size >= 8) {
        const unsigned char *last = next + size - 8;
        for (; next < last; next += 8)
            hash = hash_mix(hash ^ load(next, 8));
        return hash_mix(hash ^ load(last, 8));
    }
    if (size >= 4)
        return hash_mix(hash ^ load(next, 4) ^ load(next + size - 4, 4) << 32);
    if (size > 0)
        return hash_mix(hash ^ (uint64_t)(next[0] | next[size / 2] << 8 | next[size - 1] << 16));
    return hash;
}
