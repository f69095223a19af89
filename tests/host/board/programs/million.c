/* million.c: fills the heap with small blocks, then checks that it all comes back in one piece. */
#include <assert.h>
#include <kernel/kernel.h>
#include <stdlib.h>

enum { COUNT = 1200000, STRIDE = 7919 };

static void *(*volatile allocate)(size_t) = malloc;
static void *blocks[COUNT];

int main(void)
{
    size_t before = heap_used();
    for (size_t i = 0; i < COUNT; i++) {
        blocks[i] = allocate(8);
        assert(blocks[i]);
    }
    assert(heap_used() - before == (size_t)COUNT * 32);

    /* Holes are filled before fresh memory is touched. */
    char *last = blocks[COUNT - 1];
    for (size_t i = 0; i < COUNT; i += 2)
        free(blocks[i]);
    for (size_t i = 0; i < COUNT; i += 2) {
        blocks[i] = allocate(8);
        assert(blocks[i] && (char *)blocks[i] < last + 4096);
    }

    for (size_t i = 0; i < COUNT; i++)
        free(blocks[i * STRIDE % COUNT]);
    assert(heap_used() == before);
    assert(allocate(heap_size() - 100000));
    assert(!allocate(100000));
    return 0;
}
