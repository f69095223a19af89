/*
 * room.h: a heap block whose contents may start anywhere in it.
 *
 * With spare room at both ends, a change moves only the bytes on its shorter side, so adding or
 * removing at either end takes constant time, amortized.
 */
#pragma once

#include "memory.h"

/* Both are NULL before the first use. The owner frees `start` with free_if_any. */
struct room {
    char *start, *end;
};

/* The slow path of room_reserve. */
void *objrt_room_move(struct room *room, void *contents, size_t size, size_t before, size_t after,
                      const char *what);

/*
 * Ensures `before` free bytes ahead of the `size` bytes at `contents` and `after` behind them, and
 * returns where the contents now are. If the heap is full it stops the program, naming `what`.
 */
static inline void *room_reserve(struct room *room, void *contents, size_t size, size_t before,
                                 size_t after, const char *what)
{
    if (before <= (size_t)((char *)contents - room->start) &&
        after <= (size_t)(room->end - (char *)contents) - size)
        return contents;
    return objrt_room_move(room, contents, size, before, after, what);
}

/*
 * Replaces `removed` bytes at offset `at` of the contents with a gap of `inserted` bytes, and
 * returns where the contents now are. It allocates only if they grow.
 */
void *objrt_room_splice(struct room *room, void *contents, size_t size, size_t at, size_t removed,
                        size_t inserted, const char *what);
