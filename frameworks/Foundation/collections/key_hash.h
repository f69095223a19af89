/*
 * key_hash.h: the hash under which a table files a key.
 *
 * A collection's -hash is its count, as on Apple, so that a program's own -hash may use it on a
 * graph with cycles. All keys such as @[x, y] would collide, so a table hashes their contents.
 */
#ifndef FOUNDATION_KEY_HASH_H
#define FOUNDATION_KEY_HASH_H

#include "../support/objects.h"

#include "../support/hash.h"

/* Collections nested deeper than this in a key, or in themselves, add only their count. */
enum { KEY_HASH_DEPTH = 8 };

@interface NSObject (ObjrtKeyHash)
/* Only collections have this. Equal ones give equal results. */
- (uint64_t)objrt_hashContentsToDepth:(unsigned)depth;
@end

static inline uint64_t deep_hash(id object, unsigned depth)
{
    uint64_t hash = [object hash];
    /* A large hash cannot be a collection's count, so most keys skip the method lookup. */
    if (hash <= INT32_MAX && depth > 0 &&
        class_respondsToSelector(object_getClass(object), @selector(objrt_hashContentsToDepth:)))
        return [object objrt_hashContentsToDepth:depth - 1];
    return hash;
}

/* Mixed twice, as -hash may be a small integer or an address. */
static inline uint32_t key_hash(id key)
{
    return (uint32_t)hash_mix(hash_mix(deep_hash(key, KEY_HASH_DEPTH)));
}

#endif
