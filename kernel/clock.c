/* clock.c: the C library's clocks and sleeps. All are weak, so that a program can bring its own. */
#include <kernel/kernel.h>
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

enum { MICROSECONDS_PER_SECOND = 1000000 };

/* With no calendar, the epoch is the last reset. */
__attribute__((weak)) int gettimeofday(struct timeval *restrict time, void *restrict zone)
{
    (void)zone;
    uint64_t now = time_us();
    time->tv_sec = (time_t)(now / MICROSECONDS_PER_SECOND);
    time->tv_usec = (suseconds_t)(now % MICROSECONDS_PER_SECOND);
    return 0;
}

__attribute__((weak)) clock_t times(struct tms *usage)
{
    *usage = (struct tms){.tms_utime = time_us() / (MICROSECONDS_PER_SECOND / CLOCKS_PER_SEC)};
    return usage->tms_utime;
}

__attribute__((weak)) int usleep(useconds_t microseconds)
{
    delay_us(microseconds);
    return 0;
}

__attribute__((weak)) unsigned sleep(unsigned seconds)
{
    delay_us((uint64_t)seconds * MICROSECONDS_PER_SECOND);
    return 0;
}
