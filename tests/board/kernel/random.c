/* random.c: arc4random and getentropy, from every context at once. */
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "support.h"

enum { DRAWS = 200, HANDLER_DRAWS = 20, CORE_DRAWS = DRAWS + HANDLER_DRAWS };

static uint64_t drawn[MAX_CPUS][CORE_DRAWS];

/* QEMU's Pi has no source, unless objrt-run started it. */
static bool has_source(void)
{
    char byte;
    return getentropy(&byte, 1) == 0 || errno != ENOSYS;
}

static void draw(unsigned index)
{
    uint64_t *value = &drawn[cpu_index()][index];
    if (index % 2)
        arc4random_buf(value, sizeof *value);
    else if (getentropy(value, sizeof *value) != 0)
        *value = 0;
}

static void draw_in_handler(void *calls)
{
    unsigned count = *(atomic_uint *)calls;
    if (count < HANDLER_DRAWS)
        draw(DRAWS + count);
    count_call(calls);
}

static void draw_all(void *unused)
{
    (void)unused;
    atomic_uint calls = 0;
    timer_every(50, draw_in_handler, &calls);
    for (unsigned i = 0; i < DRAWS; i++)
        draw(i);
    sleep_until_at_least(&calls, HANDLER_DRAWS);
    timer_stop();
}

TEST(kernel_no_two_contexts_get_the_same_random_bytes)
{
    if (!has_source())
        return;
    on_every_cpu(draw_all, NULL);
    const uint64_t *values = (const uint64_t *)drawn;
    unsigned repeats = 0;
    for (unsigned i = 0; i < cpu_count() * CORE_DRAWS; i++)
        for (unsigned j = 0; j < i; j++)
            repeats += values[i] == values[j];
    CHECK_EQ(repeats, 0);
}

TEST(kernel_getentropy_gives_at_most_256_bytes)
{
    char bytes[257];
    CHECK(getentropy(bytes, sizeof bytes) == -1 && errno == EIO);
    CHECK(getentropy(bytes, 256) == 0 || errno == ENOSYS);
}
