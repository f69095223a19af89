/* sleep.c: the C library's sleeps. All are weak, so that a program can bring its own. */
#include <kernel/kernel.h>
#include <time.h>
#include <unistd.h>

#include "kernel/libc/libc.h"
#include "kernel/time/clock.h"

enum { LONGEST_STEP_US = 1000 };

static uint64_t microseconds_covering(uint64_t nanoseconds)
{
    return nanoseconds / NS_PER_US + (nanoseconds % NS_PER_US != 0);
}

/* In short steps, because the clock may be set meanwhile. */
static void sleep_until(clockid_t clock, uint64_t deadline)
{
    for (uint64_t now; (now = clock_read(clock)) < deadline;) {
        uint64_t left = microseconds_covering(deadline - now);
        delay_us(left < LONGEST_STEP_US ? left : LONGEST_STEP_US);
    }
}

/* No interrupt ends a sleep early, so `left` is never written. */
WEAK int clock_nanosleep(clockid_t clock, int flags, const struct timespec *time,
                         struct timespec *left)
{
    (void)left;
    if (!clock_exists(clock) || clock == CLOCK_THREAD_CPUTIME_ID || !timespec_is_valid(time))
        return EINVAL;
    if (flags & TIMER_ABSTIME)
        sleep_until(clock, nanoseconds_in(time));
    else
        delay_us(microseconds_covering(nanoseconds_in(time)));
    return 0;
}

WEAK int nanosleep(const struct timespec *duration, struct timespec *left)
{
    int error = clock_nanosleep(CLOCK_MONOTONIC, 0, duration, left);
    return error ? fail_with(error) : 0;
}

WEAK int usleep(useconds_t microseconds)
{
    delay_us(microseconds);
    return 0;
}

WEAK unsigned sleep(unsigned seconds)
{
    delay_us((uint64_t)seconds * US_PER_SECOND);
    return 0;
}
