/*
 * arena.h: the RAM below 4 GiB that holds classes' writable state.
 *
 * It grows if the port lets it, and the port cannot be asked under a lock. So it grows a little
 * before it is full, and what is allocated under runtime_lock comes from that headroom.
 */
#ifndef OBJRT_ARENA_H
#define OBJRT_ARENA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "support/compiler.h"

void objrt_arena_start(void *memory, size_t size);

/* Stops the program unless objrt_init has run. */
void objrt_arena_require_started(void);

/* Takes no lock. */
bool objrt_arena_contains(uintptr_t address);

/* With no lock held. Zeroed and aligned to 8, or NULL. */
void *objrt_arena_alloc(size_t size);

/* The same under runtime_lock. The caller calls objrt_arena_make_room too. */
void *objrt_arena_alloc_nolock(size_t size);

/*
 * With no lock held, grows the arena if it can, until it has `size` bytes and the headroom. For a
 * record of a fixed size, pass 0, either before taking the lock or after dropping it.
 */
void objrt_arena_make_room(size_t size);

/* Memory that only makes sends faster, so that a program is right without it. */
enum arena_cache {
    ARENA_ANSWERS, /* buckets and rows */
    ARENA_FAILURES /* buckets that only a failed lookup asks for */
};

/*
 * Like objrt_arena_alloc, but leaves the headroom, and at least as much free as all caches hold.
 * Failures get a sixteenth of the arena at most.
 */
void *objrt_arena_alloc_cache(size_t size, enum arena_cache kind);
void objrt_arena_free_cache(const void *memory, enum arena_cache kind);

/* Takes NULL too. Safe under any other lock. */
void objrt_arena_free(const void *memory);

/* Says that the arena had no room for `what`. */
NORETURN void objrt_arena_exhausted(const char *what);

/* A copy of `text`, or NULL. With no lock held. */
char *objrt_arena_copy_text(const char *text);

#endif
