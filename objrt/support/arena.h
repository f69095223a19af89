/* arena.h: the RAM below 4 GiB that holds classes' writable state. Safe under any other lock. */
#ifndef OBJRT_ARENA_H
#define OBJRT_ARENA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "support/compiler.h"

void objrt_arena_start(void *memory, size_t size);

/* Stops the program unless objrt_init has run. */
void objrt_arena_require_started(void);

bool objrt_arena_contains(uintptr_t address);

/* Zeroed and aligned to 8, or NULL. */
void *objrt_arena_alloc(size_t size);

/* Takes NULL too. */
void objrt_arena_free(const void *memory);

/* Says that the arena had no room for `what`. */
NORETURN void objrt_arena_exhausted(const char *what);

/* A copy of `text`, or NULL. */
char *objrt_arena_copy_text(const char *text);

#endif
