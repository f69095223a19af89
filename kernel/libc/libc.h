/* libc.h: what the kernel needs from a C library. picolibc.c and newlib.c each supply it. */
#ifndef KERNEL_LIBC_LIBC_H
#define KERNEL_LIBC_LIBC_H

#include <errno.h>
#include <stddef.h>

/* A program may define the function itself. */
#define WEAK __attribute__((weak))

/* Runs the constructors, and sees to it that exit runs the destructors. */
void libc_run_constructors(void);

/* Writes out the calling context's unfinished line. */
void libc_flush(void);

/* Finds a context's unfinished line without taking a lock, and returns its length. */
size_t libc_unflushed(size_t context_index, const char **text);

static inline int fail_with(int error)
{
    errno = error;
    return -1;
}

#endif
