/* atomics.c: atomic objects too large or ill-aligned for the CPU, on every core and in handlers. */
#include <kernel/kernel.h>
#include <objrt/selftest.h>
#include <stdatomic.h>
#include <string.h>

#pragma clang diagnostic ignored "-Watomic-alignment"

enum { WORDS = 40, ROUNDS = 20000 };

struct large {
    uint64_t words[WORDS];
};

struct pair {
    uint32_t low, high;
};

static _Atomic struct large counter;
static _Alignas(8) struct pair pair;
static atomic_uint torn, handled;

static void check_whole(const struct large *value)
{
    if (memcmp(value->words, value->words + 1, sizeof *value - sizeof *value->words) != 0)
        torn++;
}

static void add_one(void)
{
    struct large seen = atomic_load(&counter), next;
    do {
        check_whole(&seen);
        for (int i = 0; i < WORDS; i++)
            next.words[i] = seen.words[i] + 1;
    } while (!atomic_compare_exchange_weak(&counter, &seen, next));
}

/* Not inlined, so that the compiler does not know the alignment and calls the library. */
__attribute__((noinline)) void add_through_library(struct pair *object)
{
    struct pair seen, next;
    __atomic_load(object, &seen, __ATOMIC_SEQ_CST);
    do
        next = (struct pair){seen.low + 1, seen.high};
    while (!__atomic_compare_exchange(object, &seen, &next, false, __ATOMIC_SEQ_CST,
                                      __ATOMIC_SEQ_CST));
}

static void in_handler(void *unused)
{
    (void)unused;
    add_one();
    handled++;
}

static void count(void *unused)
{
    (void)unused;
    timer_every(500, in_handler, NULL);
    for (int i = 0; i < ROUNDS; i++) {
        add_one();
        add_through_library(&pair);
        __atomic_fetch_add((uint64_t *)&pair, UINT64_C(1) << 32, __ATOMIC_SEQ_CST);
    }
    timer_stop();
}

TEST(no_update_is_lost_or_torn)
{
    for (unsigned cpu = 1; cpu < cpu_count(); cpu++)
        cpu_start(cpu, count, NULL);
    count(NULL);
    for (unsigned cpu = 1; cpu < cpu_count(); cpu++)
        cpu_join(cpu);
    struct large total = atomic_load(&counter);
    CHECK_EQ(cpu_count(), 4);
    CHECK(handled > 0);
    CHECK_EQ(torn, 0);
    CHECK_EQ(total.words[0], 4 * ROUNDS + handled);
    CHECK_EQ(pair.low, 4 * ROUNDS);
    CHECK_EQ(pair.high, 4 * ROUNDS);
}

TEST(each_operation_gives_the_value_from_before)
{
    struct large one = {{1}}, two = {{2}}, object = {{3}};
    atomic_store(&counter, one);
    struct large before = atomic_exchange(&counter, two);
    CHECK_EQ(before.words[0], 1);
    CHECK(!atomic_compare_exchange_strong(&counter, &one, object));
    CHECK_EQ(one.words[0], 2);
    __atomic_exchange(&object, &two, &two, __ATOMIC_SEQ_CST);
    CHECK(object.words[0] == 2 && two.words[0] == 3);
}

TEST(only_what_the_cpu_can_access_at_once_is_lock_free)
{
    static _Alignas(16) char bytes[32];
    volatile size_t size = 16;
    CHECK(!atomic_is_lock_free(&counter));
    CHECK(__atomic_is_lock_free(size, bytes));
    CHECK(!__atomic_is_lock_free(size, bytes + 8));
    CHECK(!__atomic_is_lock_free(size - 4, NULL));
}
