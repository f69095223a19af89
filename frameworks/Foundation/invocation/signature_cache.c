/* signature_cache.c: a hash table that only grows, in a block of its own. */
#include "signature_cache.h"

#include <stdatomic.h>
#include <stdint.h>
#include <string.h>

#define MAX_ENTRY_SIZE \
    (SIGNATURE_CACHE_SIZE / 8) /* so that one odd signature cannot fill the block */
#define CHAIN_BITS 6
#define GOLDEN_RATIO 0x9e3779b97f4a7c15
#define ALIGNMENT 16

struct entry {
    struct entry *next;
    uint32_t contents_size, types_size;
    _Alignas(ALIGNMENT) char contents[]; /* then the types */
};

_Alignas(ALIGNMENT) char objrt_signature_cache_block[SIGNATURE_CACHE_SIZE];
static atomic_size_t block_used;
static struct entry *_Atomic chains[1 << CHAIN_BITS];

static char *types_of(struct entry *entry) { return entry->contents + entry->contents_size; }

/* Hashes only the two ends, which hold the result's type and the last frame offset. */
static struct entry *_Atomic *chain_for(const char *types, size_t size)
{
    uint64_t head = (unsigned char)types[0], tail = size;
    if (size >= sizeof head) {
        memcpy(&head, types, sizeof head);
        memcpy(&tail, types + size - sizeof tail, sizeof tail);
    }
    return &chains[((head * GOLDEN_RATIO + tail) * GOLDEN_RATIO) >> (64 - CHAIN_BITS)];
}

void *objrt_signature_cache_find(const char *types)
{
    size_t size = strlen(types) + 1;
    struct entry *entry = atomic_load_explicit(chain_for(types, size), memory_order_acquire);
    while (entry && (entry->types_size != size || memcmp(types_of(entry), types, size) != 0))
        entry = entry->next;
    return entry ? entry->contents : NULL;
}

void *objrt_signature_cache_reserve(const char *types, size_t size)
{
    size_t types_size = strlen(types) + 1;
    size_t needed = (sizeof(struct entry) + size + types_size + ALIGNMENT - 1) & -(size_t)ALIGNMENT;
    size_t used = atomic_load(&block_used);
    do {
        if (needed > MAX_ENTRY_SIZE || needed > SIGNATURE_CACHE_SIZE - used)
            return NULL;
    } while (!atomic_compare_exchange_weak(&block_used, &used, used + needed));
    struct entry *entry = (struct entry *)&objrt_signature_cache_block[used];
    entry->contents_size = (uint32_t)size;
    entry->types_size = (uint32_t)types_size;
    memcpy(types_of(entry), types, types_size);
    return entry->contents;
}

/* Two contexts that race may each publish the same types, which only wastes an entry. */
void objrt_signature_cache_publish(void *reserved)
{
    struct entry *entry = (struct entry *)((char *)reserved - offsetof(struct entry, contents));
    struct entry *_Atomic *chain = chain_for(types_of(entry), entry->types_size);
    entry->next = atomic_load(chain);
    while (!atomic_compare_exchange_weak(chain, &entry->next, entry))
        continue;
}
