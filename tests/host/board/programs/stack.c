/* stack.c: uses 3 MiB of main's stack and 200 KiB of a handler's, more than either has at first. */
#include <kernel/kernel.h>

static volatile bool done;

static void descend(size_t kibibytes)
{
    char frame[1000];
    if (kibibytes)
        descend(kibibytes - 1);
    __asm__ volatile("" : : "r"(frame) : "memory");
}

static void handler(void *unused)
{
    (void)unused;
    descend(200);
    done = true;
}

int main(void)
{
    descend(3072);
    timer_after_ticks(1, handler, NULL);
    while (!done)
        delay_us(10);
    return 0;
}
