/*
 * arena.c: a bump allocator with a free list for each size.
 *
 * Runtime records come in few sizes, so blocks are never split or joined.
 */
#include "support/arena.h"

#include <objrt/objrt.h>

#include "support/fatal.h"
#include "support/image.h"
#include "support/lock.h"

struct block {
    uint32_t size; /* header included */
    addr32_t next_free;
};

/* Four sizes to each doubling, so that at most a fifth of a block is waste. */
enum { STEP_BITS = 2, SMALLEST_LOG2 = 5, LARGEST_LOG2 = 30 };
enum { BINS = (LARGEST_LOG2 - SMALLEST_LOG2 + 1) << STEP_BITS };

static struct {
    /* Fixed by objrt_init. */
    uintptr_t start, end;
    /* Guarded by lock. */
    uintptr_t next;
    size_t used;
    spinlock_t lock;
    addr32_t free_lists[BINS];
} arena;

COLD void objrt_arena_start(void *memory, size_t size)
{
    uintptr_t start = (uintptr_t)memory;
    if (arena.end != 0)
        objrt_fatal("objrt_init was called twice");
    if (memory == NULL || !lies_below_4gib(start, size))
        objrt_fatal("the arena at %p must lie below 4 GiB, and not at 0", memory);
    arena.start = arena.next = __builtin_align_up(start, sizeof(struct block));
    arena.end = start + size;
}

void objrt_arena_require_started(void)
{
    if (arena.end == 0)
        objrt_fatal("the runtime was used before objrt_init was called");
}

bool objrt_arena_contains(uintptr_t address)
{
    return address >= arena.start && address < arena.end;
}

/* Rounds *size up to the size of its bin. */
static unsigned bin_for(size_t *size)
{
    size_t last = (*size - 1) | (*size <= 1U << SMALLEST_LOG2 ? 1U << SMALLEST_LOG2 : 0);
    unsigned log2 = 63 - (unsigned)__builtin_clzl(last), shift = log2 - STEP_BITS;
    *size = ((last >> shift) + 1) << shift;
    return ((log2 - SMALLEST_LOG2) << STEP_BITS) + (last >> shift) % (1U << STEP_BITS);
}

SMALL void *objrt_arena_alloc(size_t size)
{
    objrt_arena_require_started();
    if (size > 1U << LARGEST_LOG2)
        return NULL;
    size_t total = size + sizeof(struct block);
    addr32_t *free_list = &arena.free_lists[bin_for(&total)];

    interrupts_t interrupts = spin_lock(&arena.lock, RANK_ARENA);
    struct block *block = AT(struct block, *free_list);
    if (block != NULL) {
        *free_list = block->next_free;
    } else if (arena.next + total <= arena.end) {
        block = AT(struct block, arena.next);
        arena.next += total;
    }
    if (block != NULL)
        store_relaxed(&arena.used, arena.used + total);
    spin_unlock(&arena.lock, RANK_ARENA, interrupts);

    if (block == NULL)
        return NULL;
    block->size = (uint32_t)total;
    return memset(block + 1, 0, size);
}

SMALL void objrt_arena_free(const void *memory)
{
    if (memory == NULL)
        return;
    struct block *block = (struct block *)memory - 1;
    size_t total = block->size;
    addr32_t *free_list = &arena.free_lists[bin_for(&total)];

    interrupts_t interrupts = spin_lock(&arena.lock, RANK_ARENA);
    block->next_free = *free_list;
    *free_list = ADDRESS_OF(block);
    store_relaxed(&arena.used, arena.used - total);
    spin_unlock(&arena.lock, RANK_ARENA, interrupts);
}

char *objrt_arena_copy_text(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = objrt_arena_alloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

COLD void objrt_arena_exhausted(const char *what)
{
    objrt_fatal("out of memory: the arena of %lu bytes has no room for %s; raise objrt_arena_size, "
                "or pass objrt_init a larger one",
                (unsigned long)(arena.end - arena.start), what);
}

size_t objrt_arena_used(void) { return load_relaxed(&arena.used); }
