/* chorus.c: every core and every core's handler prints numbered lines at once. */
#include <kernel/kernel.h>
#include <stdio.h>

enum { LINES = 60, HANDLER_LINES = 10 };

static void sing(const char *part, unsigned number)
{
    printf("%s %u ", part, cpu_index());
    printf("line %u %.1f the quick brown fox jumps over the lazy dog\n", number, number / 2.0);
}

static void sing_in_handler(void *count)
{
    sing("handler", (*(volatile unsigned *)count)++);
    if (*(volatile unsigned *)count == HANDLER_LINES)
        timer_stop();
}

static void sing_all(void *unused)
{
    (void)unused;
    volatile unsigned handled = 0;
    timer_every(200, sing_in_handler, (void *)&handled);
    for (unsigned i = 0; i < LINES; i++)
        sing("core", i);
    while (handled < HANDLER_LINES)
        delay_us(100);
}

int main(void)
{
    for (unsigned cpu = 1; cpu < cpu_count(); cpu++)
        cpu_start(cpu, sing_all, NULL);
    sing_all(NULL);
    for (unsigned cpu = 1; cpu < cpu_count(); cpu++)
        cpu_join(cpu);
    return 0;
}
