/* malloc.c: the C library's allocation functions, on the calling context's cache and the pool. */
#include <errno.h>
#include <kernel/kernel.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "kernel/cpu/context.h"
#include "kernel/memory/pool.h"
#include "kernel/memory/reclaim.h"
#include "kernel/port/runtime.h"

#define MAX_SIZE ((size_t)POOL_MAX_UNITS * UNIT - HEADER_SIZE)
#define MAX_CACHED_SIZE ((size_t)CACHE_MAX_UNITS * UNIT - HEADER_SIZE)

static size_t units_for(size_t size)
{
    size_t units = (size + HEADER_SIZE + UNIT - 1) / UNIT;
    return units + (units < MIN_UNITS);
}

static size_t capacity(const struct heap_block *block)
{
    return (size_t)block->units * UNIT - HEADER_SIZE;
}

static struct heap_bin *bin_for(size_t units) { return &running_context()->heap.bins[units]; }

static void *out_of_memory(void)
{
    errno = ENOMEM;
    return NULL;
}

static struct heap_block *take(uint32_t units)
{
    if (units > CACHE_MAX_UNITS)
        return pool_take(units, 1);
    return heap_cache_refill(&running_context()->heap, units);
}

__attribute__((noinline)) static void *malloc_from_pool(size_t size)
{
    if (size > MAX_SIZE)
        return out_of_memory();
    uint32_t units = (uint32_t)units_for(size);
    struct heap_block *block = take(units);
    if (!block) {
        heap_cache_release(&running_context()->heap);
        block = take(units);
    }
    if (!block && units <= pool_total_units()) {
        heap_reclaim();
        block = take(units);
    }
    return block ? block_memory(block) : out_of_memory();
}

__attribute__((always_inline)) static inline void *allocate(size_t size)
{
    if (size > MAX_CACHED_SIZE)
        return malloc_from_pool(size);
    size_t units = units_for(size);
    struct heap_bin *bin = bin_for(units);
    if (!bin->first)
        return malloc_from_pool(size);
    struct heap_block *block = bin_pop(bin, units);
#ifdef OBJRT_DEBUG
    check_free_memory(block->state == BLOCK_CACHED);
#endif
    block_set_state(block, BLOCK_USED);
    return block_memory(block);
}

HEAP_FAST_PATH(malloc) void *malloc(size_t size) { return allocate(size); }

static struct heap_block *used_block(void *memory)
{
    struct heap_block *block = block_of(memory);
    if (block->state == BLOCK_CACHED || block->state == BLOCK_FREE)
        kernel_panic("double free: this memory has already been freed");
    if (block->state != BLOCK_USED)
        kernel_panic("invalid free: malloc did not return this pointer, or the heap is corrupt");
    return block;
}

__attribute__((noinline)) static void free_to_pool(void *memory)
{
    struct heap_block *block = used_block(memory);
    if (block->units > CACHE_MAX_UNITS)
        pool_give(block);
    else
        heap_cache_spill(&running_context()->heap, block);
}

HEAP_FAST_PATH(free) void free(void *memory)
{
    if (!memory)
        return;
    struct heap_block *block = block_of(memory);
    size_t units = block->units;
    if (block->state == BLOCK_USED && units <= CACHE_MAX_UNITS) {
        struct heap_bin *bin = bin_for(units);
        if (bin->units + units <= BIN_LIMIT_UNITS) {
            bin_push(bin, block, units);
            return;
        }
    }
    free_to_pool(memory);
}

HEAP_FAST_PATH(calloc) void *calloc(size_t count, size_t size)
{
    size_t total;
    if (__builtin_mul_overflow(count, size, &total))
        return out_of_memory();
    void *memory = allocate(total);
    return memory ? memset(memory, 0, total) : NULL;
}

static void *trim(struct heap_block *block, uint32_t units)
{
    if (block->units >= units + MIN_UNITS)
        pool_give(block_split(block, units));
    return block_memory(block);
}

void *realloc(void *memory, size_t size)
{
    if (!memory)
        return malloc(size);
    struct heap_block *block = used_block(memory);
    if (size > MAX_SIZE)
        return out_of_memory();
    uint32_t units = (uint32_t)units_for(size);
    if (units <= block->units || (units > CACHE_MAX_UNITS && pool_extend(block, units)))
        return trim(block, units);

    void *moved = malloc(size);
    /* That failed malloc emptied the caches, which may have freed the memory after this block. */
    if (!moved)
        return pool_extend(block, units) ? trim(block, units) : NULL;
    memcpy(moved, memory, capacity(block));
    free(memory);
    return moved;
}

static bool is_power_of_two(size_t value) { return value && !(value & (value - 1)); }

void *memalign(size_t alignment, size_t size)
{
    if (!is_power_of_two(alignment)) {
        errno = EINVAL;
        return NULL;
    }
    if (alignment <= UNIT)
        return malloc(size);
    if (size > MAX_SIZE || alignment > MAX_SIZE)
        return out_of_memory();

    /* What lies before the aligned address must be large enough to go back as a block. */
    const size_t least_lead = (size_t)MIN_UNITS * UNIT;
    size_t units = units_for(size);
    char *memory = malloc(least_lead + alignment + units * UNIT);
    if (!memory)
        return NULL;
    char *aligned = __builtin_align_up(memory + least_lead, alignment);
    struct heap_block *block = block_split(block_of(memory), (uint32_t)((aligned - memory) / UNIT));
    pool_give(block_of(memory));
    return trim(block, (uint32_t)units);
}

void *aligned_alloc(size_t alignment, size_t size) { return memalign(alignment, size); }

int posix_memalign(void **result, size_t alignment, size_t size)
{
    if (!is_power_of_two(alignment) || alignment < sizeof(void *))
        return EINVAL;
    void *memory = memalign(alignment, size);
    if (!memory)
        return ENOMEM;
    *result = memory;
    return 0;
}

void *valloc(size_t size) { return memalign(BOOT_PAGE_SIZE, size); }

size_t malloc_usable_size(void *memory) { return memory ? capacity(used_block(memory)) : 0; }

size_t heap_size(void) { return pool_total_units() * UNIT; }

size_t heap_used(void)
{
    /* The debug runtime holds freed objects back for a while, which would look like a leak. */
    runtime_free_quarantined();

    size_t cached = heap_cached_units();
    /* The two counts disagree for a moment while another context moves a batch. */
    size_t taken = pool_taken_units();
    return taken > cached ? (taken - cached) * UNIT : 0;
}

struct mallinfo mallinfo(void)
{
    size_t used = heap_used();
    return (struct mallinfo){
        .arena = heap_size(), .uordblks = used, .fordblks = heap_size() - used};
}
