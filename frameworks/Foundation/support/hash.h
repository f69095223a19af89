/* hash.h: the hash of a run of bytes, for strings, data and values. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Spreads every bit of `word` over the result; different words stay different. */
static inline uint64_t hash_mix(uint64_t word)
{
    word *= 0x9e3779b97f4a7c15;
    return word ^ word >> 32;
}

uint64_t objrt_hash_bytes(const void *bytes, size_t size);
