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

BOOL objrt_is_collection(id object);

/* Mixed twice, as -hash may be a small integer or an address. */
static inline uint32_t table_hash(uint64_t hash, BOOL is_collection)
{
    uint32_t mixed = (uint32_t)hash_mix(hash_mix(hash));
    return is_collection ? mixed | COLLECTION_KEY : mixed & ~COLLECTION_KEY;
}

/* From the key's -hash. */
static inline uint32_t key_hash(id key)
{
    /* Neither a tagged pointer nor an object whose hash is too large for a count needs asking. */
    uint64_t hash = [key hash];
    return table_hash(hash, hash <= INT32_MAX && (intptr_t)key > 0 && objrt_is_collection(key));
}

/* From what the collection holds. Equal collections give equal results. */
uint32_t objrt_contents_hash(id collection);

/* Whether objrt_contents_hash of this collection can never change. */
BOOL objrt_has_fixed_contents(id collection);
