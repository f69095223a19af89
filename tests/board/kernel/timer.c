/* timer.c: time and each core's timer. An emulator may run late, so no upper bound is tested. */
#include "support.h"

TEST(kernel_delay_lasts_at_least_as_long_as_asked)
{
    uint64_t start = time_us();
    uint64_t start_ticks = time_ticks();
    delay_us(2000);
    CHECK(time_ticks() - start_ticks >= time_ticks_per_second() / 500);
    CHECK(time_us() - start >= 2000);
}

static void delay_then_count(void *calls)
{
    delay_us(1500);
    count_call(calls);
}

TEST(kernel_delay_ends_when_masked_and_in_a_handler)
{
    atomic_uint calls = 0;
    uint64_t start = time_us();
    uintptr_t state = interrupts_mask();
    delay_then_count(&calls);
    interrupts_restore(state);
    timer_after_ticks(1, delay_then_count, &calls);
    sleep_until_at_least(&calls, 2);
    CHECK(time_us() - start >= 3000);
}

TEST(kernel_timer_repeats_until_stopped)
{
    atomic_uint calls = 0;
    uint64_t start = time_us();
    timer_every(300, count_call, &calls);
    sleep_until_at_least(&calls, 5);
    timer_stop();
    unsigned final = calls;
    CHECK(time_us() - start >= 300 * (uint64_t) final);
    delay_us(1500);
    CHECK_EQ(calls, final);
}

TEST(kernel_one_shot_timer_fires_once_and_replaces_the_last)
{
    atomic_uint replaced = 0, calls = 0;
    uintptr_t state = interrupts_mask();
    timer_every(1, count_call, &replaced);
    delay_us(50);
    uint64_t start = time_ticks();
    timer_after_ticks(20000, count_call, &calls);
    interrupts_restore(state);
    sleep_until_at_least(&calls, 1);
    CHECK(time_ticks() - start >= 20000);
    delay_us(1500);
    CHECK_EQ(calls, 1);
    CHECK_EQ(replaced, 0);
}

TEST(kernel_one_shot_timer_counts_microseconds)
{
    atomic_uint calls = 0;
    uint64_t start = time_us();
    timer_after(20000, count_call, &calls);
    sleep_until_at_least(&calls, 1);
    CHECK(time_us() - start >= 20000);
}

TEST(kernel_timer_far_in_the_future_does_not_wrap)
{
    atomic_uint calls = 0;
    timer_every(UINT64_MAX, count_call, &calls);
    delay_us(500);
    timer_after(UINT64_MAX, count_call, &calls);
    delay_us(500);
    timer_stop();
    CHECK_EQ(calls, 0);
}

static void stop_at_the_third(void *calls)
{
    if (++*(atomic_uint *)calls == 3)
        timer_stop();
}

TEST(kernel_handler_can_stop_its_timer)
{
    atomic_uint calls = 0;
    timer_every(100, stop_at_the_third, &calls);
    sleep_until_at_least(&calls, 3);
    delay_us(1000);
    CHECK_EQ(calls, 3);
}

static void count_on_this_core(void *calls) { count_call((atomic_uint *)calls + cpu_index()); }

static void leave_a_timer_running(void *calls)
{
    timer_every(200, count_on_this_core, calls);
    sleep_until_at_least((atomic_uint *)calls + cpu_index(), 2);
}

TEST(kernel_each_core_has_a_timer_that_stops_with_it)
{
    atomic_uint calls[MAX_CPUS] = {0};
    on_every_cpu(leave_a_timer_running, calls);
    timer_stop();
    unsigned total = calls[0] + calls[1] + calls[2] + calls[3];
    delay_us(2000);
    CHECK_EQ(calls[0] + calls[1] + calls[2] + calls[3], total);
}
