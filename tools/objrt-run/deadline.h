/* deadline.h: points in time to stop waiting at, in seconds. INFINITY is never. */
#pragma once

#include <limits.h>
#include <math.h>
#include <time.h>

static inline double deadline_after(double seconds)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9 + seconds;
}

/* A timeout for poll; 0 once the deadline has passed. */
static inline int milliseconds_until(double deadline)
{
    double left = (deadline - deadline_after(0)) * 1000;
    return left <= 0 ? 0 : left >= INT_MAX - 1 ? INT_MAX : (int)left + 1;
}
