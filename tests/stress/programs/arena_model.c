/* arena_model.c: random use of the arena's allocator, against a map of which units are free. */
#include <objrt/selftest.h>

#include "support/free_blocks.h"

enum { RANGES = 3, RANGE_UNITS = 700, UNITS = RANGES * (RANGE_UNITS + 1), SLOTS = 120 };
enum { SEEDS = 8, STEPS = 4000 };

/* The ranges touch, each followed by a unit for its end, and yet must never be joined. */
static _Alignas(BLOCK_UNIT) unsigned char memory[UNITS][BLOCK_UNIT];
static struct free_blocks blocks;

static bool is_free[UNITS];
static struct held {
    size_t first, units;
} held[SLOTS];

static unsigned random_below(uint32_t *seed, unsigned limit)
{
    *seed = *seed * 1664525 + 1013904223;
    return (uint64_t)*seed * limit >> 32;
}

static struct block_header *block_at(size_t unit) { return (struct block_header *)memory[unit]; }
static unsigned char *contents(struct held block) { return (void *)(block_at(block.first) + 1); }
static size_t capacity(struct held block)
{
    return block.units * BLOCK_UNIT - sizeof(struct block_header);
}

static size_t longest_free_run(void)
{
    size_t longest = 0, run = 0;
    for (size_t unit = 0; unit < UNITS; unit++) {
        run = is_free[unit] ? run + 1 : 0;
        longest = run > longest ? run : longest;
    }
    return longest;
}

/* Returns whether it found room. */
static bool take(unsigned slot, size_t units)
{
    size_t longest = longest_free_run();
    struct block_header *block = objrt_blocks_find(&blocks, (uint32_t)(units * BLOCK_UNIT));
    if (block == NULL) {
        CHECK(2 * longest < 3 * units);
        return false;
    }
    block = objrt_blocks_take(&blocks, block, (uint32_t)(units * BLOCK_UNIT));
    held[slot] = (struct held){(size_t)((unsigned char *)block - memory[0]) / BLOCK_UNIT, units};
    CHECK_EQ(block, block_at(held[slot].first));
    CHECK(memchr(&is_free[held[slot].first], false, units) == NULL);
    memset(&is_free[held[slot].first], false, units);
    memset(contents(held[slot]), (int)slot, capacity(held[slot]));
    return true;
}

static void give(unsigned slot)
{
    size_t changed = 0;
    for (size_t i = 0; i < capacity(held[slot]); i++)
        changed += contents(held[slot])[i] != slot;
    CHECK_EQ(changed, 0);
    objrt_blocks_give(&blocks, block_at(held[slot].first));
    memset(&is_free[held[slot].first], true, held[slot].units);
    held[slot].units = 0;
}

static void add_range(size_t range)
{
    size_t first = range * (RANGE_UNITS + 1);
    objrt_blocks_add(&blocks, block_at(first), RANGE_UNITS * BLOCK_UNIT);
    memset(&is_free[first], true, RANGE_UNITS);
}

static void run_seed(uint32_t seed)
{
    memset(memory, 0xff, sizeof memory);
    memset(is_free, false, sizeof is_free);
    memset(held, 0, sizeof held);
    blocks = (struct free_blocks){0};
    size_t ranges = 0, refusals = 0;
    /* Some seeds have several ranges before anything is freed. */
    for (size_t early = seed % RANGES; ranges < early;)
        add_range(ranges++);
    for (int step = 0; step < STEPS; step++) {
        unsigned slot = random_below(&seed, SLOTS);
        if (held[slot].units != 0)
            give(slot);
        else if (take(slot, 1 + random_below(&seed, 2U << random_below(&seed, 9))))
            continue;
        else if (ranges < RANGES)
            add_range(ranges++);
        else
            refusals++;
    }
    CHECK(refusals > 0);

    for (unsigned slot = 0; slot < SLOTS; slot++) {
        if (held[slot].units != 0)
            give(slot);
    }
    for (unsigned range = 0; range < RANGES; range++)
        CHECK(take(range, RANGE_UNITS));
    CHECK(!take(RANGES, 1));
}

TEST(blocks_stay_apart_fit_when_they_can_and_join_again)
{
    for (uint32_t seed = 1; seed <= SEEDS; seed++)
        run_seed(seed);
}
