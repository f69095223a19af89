/*
 * key_hash.h: the hashes under which a table files a key.
 *
 * A collection's -hash is its count, as on Apple, so keys such as @[x, y] would all collide. A
 * table therefore files a collection by its contents, unless those can change while it is a key.
 */
#pragma once

#include "../support/objects.h"

#include "../support/hash.h"

/* Set in every hash of a collection, and in no other. */
#define COLLECTION_KEY 0x80000000U

/* The top 31 bits of two rounds of mixing, as -hash may be a small integer or an address. */
static inline uint32_t table_hash(uint64_t hash)
{
    return (uint32_t)(hash_mix(hash_mix(hash)) >> 33);
}

/* For a key whose -hash is small enough to be a count. */
uint32_t objrt_small_key_hash(id key, uint64_t hash);

/* From the key's -hash. */
static inline uint32_t key_hash(id key)
{
    uint64_t hash = [key hash];
    /* A tagged pointer is no collection either. */
    if (__builtin_expect(hash <= INT32_MAX, false) && (intptr_t)key > 0)
        return objrt_small_key_hash(key, hash);
    return table_hash(hash);
}

/* From what the collection holds. Equal collections give equal results. */
uint32_t objrt_contents_hash(id collection);

/* Whether objrt_contents_hash of this collection can never change. */
BOOL objrt_has_fixed_contents(id collection);
