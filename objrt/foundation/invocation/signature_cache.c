/* signature_cache.c: a hash table that only grows, in a block of its own. */
#include "signature_cache.h"

#include <stdatomic.h>
#include <stdint.h>
#include <string.h>

#define BLOCK_SIZE 8192
#define MAX_ENTRY_SIZE (BLOCK_SIZE / 8) /* so that one odd signature cannot fill the block */
#define CHAIN_COUNT 32
#define ALIGNMENT 16

struct entry {
    struct entry *next;
    const char *types;
    _Alignas(ALIGNMENT) char contents[];
};

static _Alignas(ALIGNMENT) char block[BLOCK_SIZE];
static atomic_size_t block_used;
static struct entry *_Atomic chains[CHAIN_COUNT];

static struct entry *_Atomic *chain_for(const char *types)
{
    uint32_t hash = 0;
    while (*types)
        hash = hash * 5 + (unsigned char)*types++;
    return &chains[hash % CHAIN_COUNT];
}

void *objrt_signature_cache_find(const char *types)
{
    struct entry *entry = atomic_load_explicit(chain_for(types), memory_order_acquire);
    while (entry && strcmp(entry->types, types) != 0)
        entry = entry->next;
    return entry ? entry->contents : NULL;
}

void *objrt_signature_cache_reserve(const char *types, size_t size)
{
    size_t types_size = strlen(types) + 1;
    size_t needed = (sizeof(struct entry) + size + types_size + ALIGNMENT - 1) & -(size_t)ALIGNMENT;
    size_t used = atomic_load(&block_used);
    do {
        if (needed > MAX_ENTRY_SIZE || needed > BLOCK_SIZE - used)
            return NULL;
    } while (!atomic_compare_exchange_weak(&block_used, &used, used + needed));
    struct entry *entry = (struct entry *)&block[used];
    entry->types = memcpy(entry->contents + size, types, types_size);
    return entry->contents;
}

/* Two contexts that race may each publish the same types, which only wastes an entry. */
void objrt_signature_cache_publish(void *reserved)
{
    struct entry *entry = (struct entry *)((char *)reserved - offsetof(struct entry, contents));
    struct entry *_Atomic *chain = chain_for(entry->types);
    entry->next = atomic_load(chain);
    while (!atomic_compare_exchange_weak(chain, &entry->next, entry))
        continue;
}
