/* room.c: moves contents within their block, or to a larger one. */
#include "room.h"

#include <string.h>

/* Spare room comes in multiples of this, so that contents keep their alignment when they move. */
enum { ALIGNMENT = 16, LEAST_SPARE = 32 };

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

static void move(char *to, const char *from, size_t size)
{
    if (size > 0)
        memmove(to, from, size);
}

void *objrt_room_move(struct room *room, void *contents, size_t size, size_t before, size_t after,
                      const char *what)
{
    if (!room->start) { /* a first block is exact, as most never grow */
        room->start = allocate_for(what, size_sum(before, after));
        room->end = room->start + before + after;
        return room->start + before;
    }
    size_t current = (size_t)(room->end - room->start);
    size_t free_before = (size_t)((char *)contents - room->start);
    size_t free_after = current - free_before - size;

    /*
     * Leave spare room in proportion to the size at the end that
     * ran out, and keep up to as much at the other, so that any mix of changes is amortized.
     */
    size_t spare = __builtin_align_up(size / 2 + LEAST_SPARE, ALIGNMENT);
    size_t front = before > free_before
                       ? size_sum(before, spare)
                       : __builtin_align_down(smaller(free_before, spare), ALIGNMENT);
    size_t back = after > free_after ? size_sum(after, spare) : smaller(free_after, spare);
    front = front < before ? before : front;
    back = back < after ? after : back;
    size_t capacity = size_sum(size_sum(front, size), back);

    char *block = NULL, *outgrown = NULL;
    if ((capacity > current || capacity < current / 4) && !(block = objrt_port_alloc(capacity))) {
        /* A nearly full heap may still hold the contents without the spare room. */
        front = before;
        capacity = size_sum(size_sum(before, size), after);
        block = capacity > current ? allocate_for(what, capacity) : NULL;
    }
    if (block) {
        outgrown = room->start;
        *room = (struct room){block, block + capacity};
    }
    move(room->start + front, contents, size);
    free_if_any(outgrown);
    return room->start + front;
}

void *objrt_room_splice(struct room *room, void *contents, size_t size, size_t at, size_t removed,
                        size_t inserted, const char *what)
{
    if (inserted == removed)
        return contents;
    size_t growth = inserted > removed ? inserted - removed : 0, tail = size - at - removed;
    if (at < tail) {
        char *old = room_reserve(room, contents, size, growth, 0, what);
        char *moved = old + removed - inserted;
        move(moved, old, at);
        return moved;
    }
    char *start = room_reserve(room, contents, size, 0, growth, what);
    move(start + at + inserted, start + at + removed, tail);
    return start;
}
