/* costs.c: prints what the kernel's basic services cost, in instructions. Run it with --icount. */
#include <kernel/kernel.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef BALLAST
#define BALLAST 1
#endif

enum { ROUNDS = 200, MANY = 100000, NANOSECONDS_PER_SECOND = 1000000000 };

/* Start-up must copy the one and zero the other. */
static volatile char data[BALLAST] = {1}, bss[BALLAST];

static void **blocks;
static volatile bool interrupted;

static void *no_malloc(size_t size) { return (void *)size; }
static void no_free(void *memory) { (void)memory; }

struct costs {
    double allocate, release;
};

static struct costs time_calls(void *(*volatile allocate)(size_t), void (*volatile release)(void *),
                               size_t size, size_t count, size_t stride)
{
    uint64_t start = cpu_cycles();
    for (size_t i = 0; i < count; i++)
        blocks[i] = allocate(size);
    uint64_t middle = cpu_cycles();
    for (size_t i = 0; i < count; i++)
        release(blocks[i * stride % count]);
    uint64_t end = cpu_cycles();
    return (struct costs){(double)(middle - start) / (double)count,
                          (double)(end - middle) / (double)count};
}

static void measure(const char *name, size_t size, size_t count, size_t stride)
{
    /* The stand-ins are one instruction long: the return. */
    struct costs loop = time_calls(no_malloc, no_free, size, count, stride);
    time_calls(malloc, free, size, count, stride);
    struct costs real = time_calls(malloc, free, size, count, stride);
    printf("malloc, %s: %.1f\n", name, real.allocate - loop.allocate + 1);
    printf("free, %s: %.1f\n", name, real.release - loop.release + 1);
}

static void note_interrupt(void *unused)
{
    (void)unused;
    interrupted = true;
}

int main(void)
{
    /* Under --icount an instruction takes a nanosecond. */
    uint64_t ticks = time_ticks();
    printf("reset to main: %lu\n", ticks * NANOSECONDS_PER_SECOND / time_ticks_per_second());

    blocks = calloc(MANY, sizeof *blocks);
    measure("cached", 16, ROUNDS, 1);
    measure("100,000 small blocks in order", 16, MANY, 1);
    measure("100,000 small blocks scattered", 16, MANY, 7919);
    measure("200 of 4 KiB", 4096, ROUNDS, 7919);
    measure("100,000 of 600 bytes", 600, MANY, 7919);

    uintptr_t state = interrupts_mask();
    timer_after_ticks(0, note_interrupt, NULL);
    interrupt_wait();
    uint64_t start = cpu_cycles();
    interrupts_restore(state);
    while (!interrupted)
        continue;
    printf("a timer interrupt: %lu\n", cpu_cycles() - start);
    return data[0] + bss[0] - 1;
}
