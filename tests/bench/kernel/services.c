/* services.c: prints what the clocks and random numbers cost. Run it with --icount. */
#include <kernel/kernel.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { ROUNDS = 64 };

static char bytes[4096];
static struct timespec now;

#define MEASURE(name, call) \
    do { \
        call; \
        uint64_t start = cpu_cycles(); \
        for (int i = 0; i < ROUNDS; i++) \
            call; \
        printf("%s: %lu\n", name, (cpu_cycles() - start) / ROUNDS); \
    } while (0)

int main(void)
{
    MEASURE("clock_gettime", clock_gettime(CLOCK_REALTIME, &now));
    MEASURE("arc4random", arc4random());
    MEASURE("arc4random_buf, 4 KiB", arc4random_buf(bytes, sizeof bytes));
    MEASURE("getentropy, 32 bytes", getentropy(bytes, 32));
    return 0;
}
