/*
 * signature_cache.h: keeps the first signatures that a program makes, by their type strings.
 *
 * Every forwarded send asks for a signature, and one found here costs no parsing, allocation or
 * autorelease. Entries lie in a fixed block and never leave, so any core or handler may use the
 * cache with no lock, and the heap shows no trace of it.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SIGNATURE_CACHE_SIZE 8192

extern char objrt_signature_cache_block[SIGNATURE_CACHE_SIZE];

/* Such a signature lives for ever, and need not be retained. */
static inline bool signature_cache_holds(const void *signature)
{
    return (uintptr_t)signature - (uintptr_t)objrt_signature_cache_block < SIGNATURE_CACHE_SIZE;
}

/* Returns the memory published for these types, or NULL. */
void *objrt_signature_cache_find(const char *types);

/* Returns `size` zeroed bytes, aligned to 16, to fill and publish; NULL if there is no room. */
void *objrt_signature_cache_reserve(const char *types, size_t size);

void objrt_signature_cache_publish(void *reserved);
