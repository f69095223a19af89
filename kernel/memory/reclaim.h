/* reclaim.h: takes back the blocks in every context's cache, when the pool has run out. */
#pragma once

#include <stddef.h>

#include "arm64/private_name.h"

/*
 * For a function that changes a cache without marking it busy, which would cost two instructions.
 * image.ld keeps these together, so that a handler can tell whether it has interrupted one.
 */
#define HEAP_FAST_PATH(name) __attribute__((noinline, section(".text.heap_fast_path." #name)))

/* Lets other cores ask for the calling core's caches. Interrupts must be masked. */
void heap_init_cpu(void) PRIVATE_NAME(heap_init_cpu);

/*
 * Gives every cached block to the pool. It leaves out a core that keeps interrupts masked, and the
 * cache of a malloc or free that the caller has interrupted.
 */
void heap_reclaim(void) PRIVATE_NAME(heap_reclaim);

/* The free memory that is in a cache, or on its way from one to the pool. */
size_t heap_cached_units(void) PRIVATE_NAME(heap_cached_units);
