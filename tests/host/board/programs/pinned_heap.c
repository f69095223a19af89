/*
 * pinned_heap.c: leaves cached blocks all over the heap, in the context that its argument names,
 * and then needs the heap in one piece. Run it with --icount.
 */
#include <assert.h>
#include <kernel/kernel.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { PIECES = 16, PIN_SIZE = 500, PINS_PER_REFILL = 4, CHURN_SIZE = 24, ROUNDS = 50 };

static void *(*volatile allocate)(size_t) = malloc;
static void *(*volatile reallocate)(void *, size_t) = realloc;
static atomic_bool scattered, finished, unmask;
static const char *task;

static bool task_is(const char *name) { return strcmp(task, name) == 0; }

static void scatter(void *unused)
{
    (void)unused;
    void *pieces[PIECES], *pins[PIECES][PINS_PER_REFILL];
    for (unsigned i = 0; i < PIECES; i++) {
        pieces[i] = allocate(heap_size() / (PIECES + 1));
        for (unsigned j = 0; j < PINS_PER_REFILL; j++)
            pins[i][j] = allocate(PIN_SIZE);
    }
    for (unsigned j = 0; j < PINS_PER_REFILL; j++)
        for (unsigned i = 0; i < PIECES; i++)
            free(pins[i][j]);
    for (unsigned i = 0; i < PIECES; i++)
        free(pieces[i]);
    scattered = true;
}

static bool half_the_heap_is_free(void)
{
    void *memory = allocate(heap_size() / 2);
    free(memory);
    return memory != NULL;
}

static void need_half(void *unused)
{
    (void)unused;
    assert(half_the_heap_is_free());
    finished = true;
}

static void wait_for(atomic_bool *flag)
{
    while (!*flag)
        delay_us(50);
}

static void worker(void *unused)
{
    if (task_is("handler"))
        timer_after(1, scatter, NULL);
    else
        scatter(unused);

    if (task_is("masked")) {
        uintptr_t state = interrupts_mask();
        while (!unmask)
            __asm__ volatile("yield");
        interrupts_restore(state);
    }
    while (!finished) {
        if (task_is("allocating"))
            for (unsigned i = 0; i < ROUNDS; i++)
                free(allocate(CHURN_SIZE));
        else if (task_is("busy"))
            __asm__ volatile("yield");
        else
            interrupt_wait();
    }
}

/* Under --icount, a core that never waits runs until some timer is due. */
static void end_turn(void *unused) { (void)unused; }

static void check_masked_core(void)
{
    delay_us(100);
    uintptr_t state = interrupts_mask();
    assert(!half_the_heap_is_free());
    /* Only the first request is waited for. */
    uint64_t start = time_us();
    assert(!half_the_heap_is_free() && time_us() - start < 500);
    interrupts_restore(state);
    unmask = true;
    delay_us(100);
}

int main(int argc, char **argv)
{
    task = argv[argc - 1];
    size_t before = heap_used();
    void *growing = allocate(heap_size() / 64);
    if (task_is("own handler"))
        timer_after(1, scatter, NULL);
    else if (task_is("interrupted"))
        scatter(NULL);
    else
        cpu_start(1, worker, NULL);
    wait_for(&scattered);

    if (task_is("allocating"))
        timer_every(7, end_turn, NULL);
    if (task_is("masked"))
        check_masked_core();
    if (task_is("interrupted") || task_is("for a handler")) {
        timer_after(1, need_half, NULL);
        wait_for(&finished);
    } else if (task_is("realloc")) {
        /* Too large to move, so it has to grow over the cached blocks. */
        void *grown = reallocate(growing, heap_size() - heap_size() / 128);
        assert(grown == growing);
    } else {
        assert(half_the_heap_is_free());
    }
    free(growing);
    assert(task_is("allocating") || heap_used() == before);
    return 0;
}
