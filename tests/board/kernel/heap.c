/* heap.c: malloc and its family, against a model that knows what every live block should hold. */
#include <errno.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "support.h"

/* Called through these, an allocation cannot be optimized away. */
static void *(*volatile allocate)(size_t) = malloc;
static void *(*volatile allocate_zeroed)(size_t, size_t) = calloc;
static void *(*volatile allocate_aligned)(size_t, size_t) = aligned_alloc;
static void *(*volatile reallocate)(void *, size_t) = realloc;

enum { SLOTS = 400, HEADER = 8 };

struct model {
    uint64_t seed;
    size_t footprint;
    unsigned errors;
    struct slot {
        uint8_t *memory;
        size_t size;
        uint8_t fill;
    } slots[SLOTS];
};

static bool is_filled(const uint8_t *memory, size_t size, uint8_t fill)
{
    return size == 0 || (memory[0] == fill && memcmp(memory, memory + 1, size - 1) == 0);
}

static size_t random_size(struct model *model)
{
    static const size_t limits[] = {24, 24, 64, 64, 600, 600, 2000, 20000};
    size_t limit = limits[next_random(&model->seed) % (sizeof limits / sizeof *limits)];
    return next_random(&model->seed) % limit;
}

static uint8_t *check_and_forget(struct model *model, struct slot *slot)
{
    uint8_t *memory = slot->memory;
    if (memory) {
        model->errors += !is_filled(memory, slot->size, slot->fill);
        model->footprint -= malloc_usable_size(memory) + HEADER;
    }
    slot->memory = NULL;
    return memory;
}

static void step(struct model *model)
{
    struct slot *slot = &model->slots[next_random(&model->seed) % SLOTS];
    size_t size = random_size(model), alignment = 16;
    uint8_t *memory = check_and_forget(model, slot);
    uint64_t choice = next_random(&model->seed) % 8;
    if (memory && choice < 2) {
        memory = reallocate(memory, size);
        model->errors += !is_filled(memory, size < slot->size ? size : slot->size, slot->fill);
    } else if (memory) {
        free(memory);
        return;
    } else if (choice == 0) {
        memory = allocate_zeroed(size, 1);
        model->errors += !is_filled(memory, size, 0);
    } else if (choice == 1) {
        alignment <<= next_random(&model->seed) % 9;
        memory = allocate_aligned(alignment, size);
    } else {
        memory = allocate(size);
    }
    size_t usable = malloc_usable_size(memory);
    model->errors += (uintptr_t)memory % alignment != 0 || usable < size || usable > size + 48;
    model->footprint += usable + HEADER;
    *slot = (struct slot){memory, usable, (uint8_t)next_random(&model->seed)};
    memset(memory, slot->fill, usable);
}

static void free_all(struct model *model)
{
    for (size_t i = 0; i < SLOTS; i++)
        free(check_and_forget(model, &model->slots[i]));
}

TEST(kernel_heap_agrees_with_its_model)
{
    static struct model model;
    size_t before = heap_used();
    for (uint64_t seed = 1; seed <= 4; seed++) {
        model = (struct model){.seed = seed * 0x9E3779B97F4A7C15};
        for (unsigned i = 1; i <= 5000; i++) {
            step(&model);
            if (i % 100 == 0)
                model.errors += heap_used() != before + model.footprint;
        }
        free_all(&model);
        CHECK_EQ(model.errors, 0);
    }
    CHECK_EQ(heap_used(), before);
}

static struct racer {
    struct model program, handler;
    atomic_uint interruptions;
} racers[MAX_CPUS];

static void step_in_handler(void *racer)
{
    for (unsigned i = 0; i < 4; i++)
        step(&((struct racer *)racer)->handler);
    ((struct racer *)racer)->interruptions++;
}

/* Fails, but only after asking every context for its cache, whatever that is in the middle of. */
static void run_out_of_memory(struct model *model)
{
    model->errors += allocate(heap_size() - 32) != NULL;
}

static void race(void *round)
{
    /* Each round a core takes over the blocks that another allocated. */
    struct racer *racer = &racers[(cpu_index() + *(unsigned *)round) % MAX_CPUS];
    racer->interruptions = 0;
    timer_every(200, step_in_handler, racer);
    for (unsigned i = 0; i < 3000 || racer->interruptions < 3; i++) {
        step(&racer->program);
        if (i % 500 == 0)
            run_out_of_memory(&racer->program);
    }
    timer_stop();
}

TEST(kernel_heap_serves_every_core_and_handler_at_once)
{
    size_t before = heap_used();
    for (unsigned i = 0; i < MAX_CPUS; i++)
        racers[i] = (struct racer){.program.seed = 11 + i, .handler.seed = 101 + i};
    for (unsigned round = 0; round < 3; round++)
        on_every_cpu(race, &round);
    for (unsigned i = 0; i < MAX_CPUS; i++) {
        free_all(&racers[i].program);
        free_all(&racers[i].handler);
        CHECK_EQ(racers[i].program.errors + racers[i].handler.errors, 0);
    }
    CHECK_EQ(heap_used(), before);
}

TEST(kernel_heap_refuses_impossible_requests)
{
    char *memory = allocate(10);
    memcpy(memory, "kept", sizeof "kept");
    const size_t sizes[] = {heap_size(), (size_t)1 << 35, (size_t)1 << 36, SIZE_MAX - 7, SIZE_MAX};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        errno = 0;
        CHECK(!allocate(sizes[i]) && errno == ENOMEM);
        CHECK(!allocate_aligned(64, sizes[i]));
        CHECK(!reallocate(memory, sizes[i]));
    }
    CHECK(!allocate_zeroed(SIZE_MAX / 2 + 2, 2));
    CHECK(!allocate_aligned(48, 48) && errno == EINVAL);
    void *aligned = NULL;
    CHECK_EQ(posix_memalign(&aligned, sizeof(int), 16), EINVAL);
    CHECK_STR(memory, "kept");
    free(memory);
}

TEST_FATAL(kernel_double_free_stops, "double free")
{
    void (*volatile release)(void *) = free;
    void *memory = allocate(32);
    release(memory);
    release(memory); /* NOLINT(clang-analyzer-unix.Malloc) */
}
