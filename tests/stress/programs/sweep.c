/*
 * sweep.c: moves a timer interrupt across an operation, one instruction at a time.
 *
 * Two things prove that none was missed. By the instruction counter, each interrupt came one later
 * than the last, or else at the instruction that unmasked it. And the interrupted pcs hang
 * together: they hold the operation's first instruction, and a successor of each.
 */
#include "sweep.h"

#include <kernel/kernel.h>
#include <objrt/objrt.h>
#include <objrt/port.h>
#include <objrt/selftest.h>
#include <stdlib.h>
#include <string.h>

enum { TICK = 16, FIRST_TICKS = 4, CODE_WORDS = 1 << 18 };

static struct scene scene;
static volatile bool is_handled, is_finished;
static bool came_too_late;
static uint64_t arrival;
static const uint32_t *interrupted;
static bool was_hit[CODE_WORDS]; /* by address: code starts at 0 */

/* Takes a fixed number of instructions, plus `count`, which is below TICK. */
static void pad(uint64_t count)
{
    uint64_t target;
    __asm__ volatile("adr %0, 1f; sub %0, %0, %1, lsl #2; br %0; .rept %c2; nop; .endr; 1:"
                     : "=&r"(target)
                     : "r"(count), "i"(TICK));
}

/* A request that cannot be met empties this context's cache, so all trials get the same blocks. */
static void level_heap(void)
{
    objrt_context_exit();
    void *volatile none = malloc(heap_size());
    CHECK_EQ(none, NULL);
}

static void on_interrupt(void *unused)
{
    (void)unused;
    arrival = cpu_cycles();
    __asm__ volatile("mrs %0, elr_el1" : "=r"(interrupted));
    came_too_late = is_finished;
    scene.handler();
    level_heap();
    is_handled = true;
}

/* Returns the instructions from the start of the operation to the handler. */
__attribute__((noinline)) static int64_t run_trial(uint64_t delay)
{
    scene.prepare();
    is_handled = is_finished = false;
    pad(-cpu_cycles() % TICK); /* the timer counts from the last whole tick */
    timer_after_ticks(FIRST_TICKS + delay / TICK, on_interrupt, NULL);
    pad(TICK - 1 - delay % TICK);
    uint64_t start = cpu_cycles();
    __asm__ volatile(".rept 40; nop; .endr"); /* where the first interrupts land */
    scene.operation();
    is_finished = true;
    while (!is_handled)
        continue;
    scene.conclude();
    level_heap();
    return (int64_t)(arrival - start);
}

static bool *hit(const uint32_t *pc) { return &was_hit[(uintptr_t)pc / sizeof *pc % CODE_WORDS]; }

static bool masks(uint32_t code) { return (code & 0xfffff0ff) == 0xd50340df; }   /* msr daifset */
static bool unmasks(uint32_t code) { return (code & 0xffffffe0) == 0xd51b4220; } /* msr daif */

static int32_t signed_field(uint32_t code, int shift, int bits)
{
    return (int32_t)(code << (32 - shift - bits)) >> (32 - bits);
}

static bool successor_was_hit(const uint32_t *pc)
{
    uint32_t code = *pc;
    if (masks(code) || (code & 0xfe000000) == 0xd6000000) /* br, blr, ret */
        return true;
    if ((code & 0x7c000000) == 0x14000000) /* b, bl */
        return *hit(pc + signed_field(code, 0, 26));
    if ((code & 0xff000000) == 0x54000000 || (code & 0x7e000000) == 0x34000000) /* b.cond, cbz */
        return *hit(pc + 1) || *hit(pc + signed_field(code, 5, 19));
    if ((code & 0x7e000000) == 0x36000000) /* tbz */
        return *hit(pc + 1) || *hit(pc + signed_field(code, 5, 14));
    return *hit(pc + 1);
}

/* Returns how many different instructions were interrupted. `last` has no successor. */
static unsigned check_pcs(const uint32_t *last)
{
    CHECK(*hit((const uint32_t *)scene.operation));
    unsigned count = 0;
    for (uintptr_t word = 1; word < CODE_WORDS; word++) {
        const uint32_t *pc = (const uint32_t *)(word * sizeof *pc);
        count += *hit(pc);
        if (*hit(pc) && pc != last && !CHECK(successor_was_hit(pc)))
            printf("# nothing after %p\n", (const void *)pc);
    }
    return count;
}

void sweep(struct scene new_scene)
{
    scene = new_scene;
    memset(was_hit, 0, sizeof was_hit);
    /* The first runs fill caches, and so take other paths. */
    for (int i = 0; i < 3; i++)
        run_trial(0);
    int64_t latency = run_trial(0);
    size_t heap = heap_used(), arena = objrt_arena_used();

    unsigned masked = 0, delay = 0;
    for (came_too_late = false; !came_too_late; delay++) {
        int64_t lateness = run_trial(delay) - latency - delay;
        *hit(interrupted) = true;
        if (lateness > 0 && unmasks(interrupted[-1]))
            masked++;
        else if (!CHECK_EQ(lateness, 0))
            return;
    }
    CHECK_EQ(heap_used(), heap);
    CHECK_EQ(objrt_arena_used(), arena);
    printf("# %u interrupts at %u addresses; %u waited for a lock's end\n", delay,
           check_pcs(interrupted), masked);
}
