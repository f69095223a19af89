/* cores.c: starting and joining cores, and what each has to itself. */
#include <errno.h>
#include <stdlib.h>

#include "support.h"

struct private_state {
    unsigned index;
    int initialized, zeroed, error;
    uintptr_t stack, aligned_variable;
    uint64_t cycles;
};

static _Thread_local int initialized = 1234;
static _Thread_local int zeroed;
static _Thread_local _Alignas(128) char aligned_variable;

static void change_private_state(void *unused)
{
    (void)unused;
    initialized += (int)cpu_index();
    zeroed += (int)cpu_index();
    errno = 100 + (int)cpu_index();
}

static void take_private_state(void *states)
{
    uintptr_t stack;
    __asm__ volatile("mov %0, sp" : "=r"(stack));
    uint64_t start = cpu_cycles();
    delay_us(20);
    ((struct private_state *)states)[cpu_index()] = (struct private_state){
        cpu_index(),         initialized, zeroed, errno, stack, (uintptr_t)&aligned_variable,
        cpu_cycles() - start};
    initialized -= (int)cpu_index();
    zeroed -= (int)cpu_index();
}

TEST(kernel_each_core_has_its_own_stack_tls_and_errno)
{
    struct private_state states[MAX_CPUS] = {0};
    CHECK_EQ(cpu_count(), MAX_CPUS);
    on_every_cpu(change_private_state, NULL);
    on_every_cpu(take_private_state, states);
    for (unsigned cpu = 0; cpu < MAX_CPUS; cpu++) {
        CHECK_EQ(states[cpu].index, cpu);
        CHECK_EQ(states[cpu].initialized, 1234 + cpu);
        CHECK_EQ(states[cpu].zeroed, cpu);
        CHECK_EQ(states[cpu].error, 100 + cpu);
        CHECK_EQ(states[cpu].stack % 16, 0);
        CHECK_EQ(states[cpu].aligned_variable % 128, 0);
        CHECK(states[cpu].cycles > 0);
        CHECK(cpu == 0 || states[cpu].stack > states[cpu - 1].stack);
    }
}

TEST(kernel_cores_start_again_after_a_join)
{
    atomic_uint runs = 0;
    for (unsigned round = 1; round <= 20; round++) {
        on_every_cpu(count_call, &runs);
        CHECK_EQ(runs, round * cpu_count());
    }
}

TEST(kernel_cpu_start_refuses_what_it_cannot_do)
{
    atomic_uint runs = 0;
    CHECK(cpu_start(0, count_call, &runs) == -1 && errno == EINVAL);
    CHECK(cpu_start(cpu_count(), count_call, &runs) == -1 && errno == EINVAL);
    CHECK(cpu_start(1, NULL, NULL) == -1 && errno == EINVAL);
    CHECK_EQ(cpu_start(1, count_call, &runs), 0);
    CHECK(cpu_start(1, count_call, &runs) == -1 && errno == EBUSY);
    cpu_join(1);
    cpu_join(1);
    CHECK_EQ(runs, 1);
}

static void start_the_next_core(void *runs)
{
    unsigned next = cpu_index() + 1;
    if (next < cpu_count() && cpu_start(next, start_the_next_core, runs) == 0)
        cpu_join(next);
    count_call(runs);
}

TEST(kernel_any_core_can_start_and_join_another)
{
    atomic_uint runs = 0;
    start_the_next_core(&runs);
    CHECK_EQ(runs, cpu_count());
}

TEST(kernel_join_works_with_interrupts_masked)
{
    atomic_uint runs = 0;
    uintptr_t state = interrupts_mask();
    on_every_cpu(count_call, &runs);
    interrupts_restore(state);
    CHECK_EQ(runs, cpu_count());
}
