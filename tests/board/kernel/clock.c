/* clock.c: the C library's clocks and sleeps. An emulator may run late, so upper bounds are wide.
 */
#include <errno.h>
#include <sys/time.h>
#include <time.h>

#include "support.h"

#define SECOND 1000000000LL
#define YEAR_2000 946684800LL
#define YEAR_2100 4102444800LL

enum { SLACK_SECONDS = 600, NO_SUCH_CLOCK = 1234 };

static int64_t now(clockid_t clock)
{
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return time.tv_sec * SECOND + time.tv_nsec;
}

static struct timespec timespec_of(int64_t time)
{
    return (struct timespec){time / SECOND, time % SECOND};
}

static int set_wall(int64_t time)
{
    struct timespec value = timespec_of(time);
    return clock_settime(CLOCK_REALTIME, &value);
}

static bool is_soon_after(int64_t seconds, int64_t start)
{
    return seconds >= start && seconds < start + SLACK_SECONDS;
}

TEST(kernel_every_clock_moves_on_through_a_sleep)
{
    const clockid_t clocks[] = {CLOCK_REALTIME, CLOCK_MONOTONIC, CLOCK_PROCESS_CPUTIME_ID,
                                CLOCK_THREAD_CPUTIME_ID};
    for (size_t i = 0; i < sizeof clocks / sizeof *clocks; i++) {
        int64_t start = now(clocks[i]);
        CHECK_EQ(nanosleep(&(struct timespec){0, 1500001}, NULL), 0);
        CHECK(now(clocks[i]) - start >= 1500001);

        struct timespec step;
        CHECK_EQ(clock_getres(clocks[i], &step), 0);
        CHECK_EQ(step.tv_sec, 0);
        CHECK_EQ(step.tv_nsec, (SECOND - 1) / time_ticks_per_second() + 1);
    }
    uint64_t before = time_us(), between = now(CLOCK_MONOTONIC) / 1000;
    CHECK(before <= between && between <= time_us());
}

TEST(kernel_setting_the_wall_clock_moves_every_calendar_and_nothing_else)
{
    int64_t wall = now(CLOCK_REALTIME), start = now(CLOCK_MONOTONIC);
    const int64_t dates[] = {YEAR_2100, 0, YEAR_2000};
    for (size_t i = 0; i < sizeof dates / sizeof *dates; i++) {
        CHECK_EQ(settimeofday(&(struct timeval){dates[i], 999999}, NULL), 0);
        CHECK(now(CLOCK_REALTIME) >= dates[i] * SECOND + 999999000);
        struct timeval coarse;
        struct timespec fine;
        CHECK(gettimeofday(&coarse, NULL) == 0 && is_soon_after(coarse.tv_sec, dates[i]));
        CHECK(timespec_get(&fine, TIME_UTC) == TIME_UTC && is_soon_after(fine.tv_sec, dates[i]));
        CHECK(is_soon_after(time(NULL), dates[i]));
        CHECK(is_soon_after(now(CLOCK_MONOTONIC) / SECOND, start / SECOND));
        CHECK(is_soon_after(clock() / CLOCKS_PER_SEC, start / SECOND));
    }
    set_wall(wall + now(CLOCK_MONOTONIC) - start);
}

static void jump_to_2100(void *unused)
{
    (void)unused;
    set_wall(YEAR_2100 * SECOND);
}

TEST(kernel_a_sleep_until_a_time_follows_its_clock)
{
    int64_t wall = now(CLOCK_REALTIME), start = now(CLOCK_MONOTONIC);
    struct timespec deadline = timespec_of(start + 2500000);
    CHECK_EQ(clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &deadline, NULL), 0);
    CHECK(now(CLOCK_MONOTONIC) >= start + 2500000);

    set_wall(YEAR_2000 * SECOND);
    timer_after(2000, jump_to_2100, NULL);
    deadline = timespec_of(YEAR_2100 * SECOND);
    CHECK_EQ(clock_nanosleep(CLOCK_REALTIME, TIMER_ABSTIME, &deadline, NULL), 0);
    CHECK(time(NULL) >= YEAR_2100);
    set_wall(wall + now(CLOCK_MONOTONIC) - start);
}

TEST(kernel_clocks_refuse_what_is_not_a_time)
{
    const struct timespec bad[] = {{-1, 0}, {0, -1}, {0, SECOND}};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        errno = 0;
        CHECK(nanosleep(&bad[i], NULL) == -1 && errno == EINVAL);
        CHECK_EQ(clock_nanosleep(CLOCK_REALTIME, TIMER_ABSTIME, &bad[i], NULL), EINVAL);
        CHECK_EQ(clock_settime(CLOCK_REALTIME, &bad[i]), -1);
    }
    struct timespec time = {1, 0};
    CHECK_EQ(clock_settime(CLOCK_MONOTONIC, &time), -1);
    CHECK_EQ(clock_settime(CLOCK_REALTIME, &(struct timespec){INT64_MAX, 0}), -1);
    CHECK_EQ(settimeofday(&(struct timeval){0, 1000000}, NULL), -1);
    CHECK_EQ(clock_gettime(NO_SUCH_CLOCK, &time), -1);
    CHECK_EQ(clock_getres(NO_SUCH_CLOCK, &time), -1);
    CHECK_EQ(timespec_get(&time, 0), 0);
}

static atomic_uint torn_readings;

static void set_and_read(void *calls)
{
    set_wall((++*(atomic_uint *)calls % 2 ? YEAR_2000 : YEAR_2100) * SECOND);
    time_t seen = time(NULL);
    torn_readings += !is_soon_after(seen, YEAR_2000) && !is_soon_after(seen, YEAR_2100);
}

static void race_to_set(void *unused)
{
    (void)unused;
    atomic_uint own = 0, in_handler = 0;
    timer_every(100, set_and_read, &in_handler);
    while (own < 1000 || in_handler < 5)
        set_and_read(&own);
    timer_stop();
}

TEST(kernel_every_core_and_handler_may_set_the_wall_clock)
{
    int64_t wall = now(CLOCK_REALTIME), start = now(CLOCK_MONOTONIC);
    on_every_cpu(race_to_set, NULL);
    CHECK_EQ(torn_readings, 0);
    set_wall(wall + now(CLOCK_MONOTONIC) - start);
}
