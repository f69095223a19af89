/* unit_index.c: keeps marks at even distances, and a cursor for those who read in order. */
#include "unit_index.h"

#include <stdatomic.h>

enum { SPACING = 64 };

/*
 * Mark n is the character that holds unit n * SPACING. Marks count from where the text once
 * started, so removing its front moves none of them.
 */
struct unit_index {
    /* Changed only by objrt_unit_index_update, which has the text to itself. */
    size_t capacity, dropped_units, dropped_bytes;
    /* The marks from the text's start up to, but not including, this one are valid. */
    _Atomic size_t known;
    /* Each place is loaded and stored whole. The cursor is the one last found. */
    _Atomic uint64_t cursor, marks[];
};

static struct text_place load_place(const _Atomic uint64_t *place)
{
    uint64_t word = atomic_load_explicit(place, memory_order_relaxed);
    return (struct text_place){(uint32_t)word, (uint32_t)(word >> 32)};
}

static void store_place(_Atomic uint64_t *place, struct text_place value)
{
    atomic_store_explicit(place, (uint64_t)value.offset << 32 | value.index, memory_order_relaxed);
}

struct unit_index *objrt_unit_index_create(size_t units)
{
    size_t capacity = units / SPACING + 1;
    struct unit_index *index = objrt_port_alloc(sizeof *index + capacity * sizeof *index->marks);
    if (index)
        *index = (struct unit_index){.capacity = capacity};
    return index;
}

static struct text_place load_mark(const struct unit_index *index, size_t mark)
{
    struct text_place place = load_place(&index->marks[mark]);
    return (struct text_place){place.index - (uint32_t)index->dropped_units,
                               place.offset - (uint32_t)index->dropped_bytes};
}

/* Sets the marks from `mark` up to `end`, walking on from `place`. */
static void set_marks(struct unit_index *index, struct text text, struct text_place place,
                      size_t mark, size_t end)
{
    for (; mark < end; mark++) {
        place = text_seek(text, place, mark * SPACING - index->dropped_units);
        store_place(&index->marks[mark],
                    (struct text_place){place.index + (uint32_t)index->dropped_units,
                                        place.offset + (uint32_t)index->dropped_bytes});
    }
}

static __attribute__((noinline)) struct text_place
nearest_mark(struct unit_index *index, struct text text, size_t length, size_t unit)
{
    const struct text_place start = {0, 0};
    size_t first = (index->dropped_units + SPACING - 1) / SPACING;
    size_t mark = (index->dropped_units + unit + SPACING / 2) / SPACING;
    if (mark < first)
        return start;
    if (mark * SPACING >= index->dropped_units + length)
        return (struct text_place){(uint32_t)length, (uint32_t)text.size};

    size_t known = atomic_load_explicit(&index->known, memory_order_acquire);
    if (mark >= known) {
        if (known > first)
            set_marks(index, text, load_mark(index, known - 1), known, mark + 1);
        else
            set_marks(index, text, start, first, mark + 1);
        /*
         * This may overwrite another core's higher count; those marks are then just computed again.
         */
        atomic_store_explicit(&index->known, mark + 1, memory_order_release);
    }
    return load_mark(index, mark);
}

struct text_place objrt_unit_index_find(struct unit_index *index, struct text text, size_t length,
                                        size_t unit)
{
    struct text_place place = load_place(&index->cursor);
    if (place.index - unit + SPACING / 4 > SPACING / 2)
        place = nearest_mark(index, text, length, unit);
    place = text_seek(text, place, unit);
    store_place(&index->cursor, place);
    return place;
}

bool objrt_unit_index_update(struct unit_index *index, struct text text, size_t length,
                             struct text_change change)
{
    if (load_place(&index->cursor).offset > change.start.offset)
        store_place(&index->cursor, change.start);

    size_t start = index->dropped_units + change.start.index;
    size_t known = atomic_load_explicit(&index->known, memory_order_relaxed);
    size_t first_affected = start / SPACING + 1;
    if (change.start.offset == 0 && change.inserted.offset == 0) {
        index->dropped_units += change.removed.index;
        index->dropped_bytes += change.removed.offset;
    } else if (change.inserted.index == change.removed.index &&
               change.inserted.offset == change.removed.offset) {
        size_t end = (start + change.inserted.index) / SPACING + 1;
        set_marks(index, text, change.start, first_affected, end < known ? end : known);
    } else if (known > first_affected) {
        atomic_store_explicit(&index->known, first_affected, memory_order_relaxed);
    }
    return (index->dropped_units + length) / SPACING < index->capacity;
}
