/* join_race.c: joins cores at random moments around their finishing. A lost wake-up hangs it. */
#include <kernel/kernel.h>
#include <stdio.h>
#include <stdlib.h>

enum { DURATION_US = 4000000, SHORT_DELAY = 100, LONG_DELAY = 5000 };

static void dawdle(void *steps)
{
    for (volatile uintptr_t left = (uintptr_t)steps; left != 0; left--)
        continue;
}

static void *random_steps(unsigned limit) { return (void *)((uintptr_t)rand() % limit); }

int main(void)
{
    for (unsigned round = 0; time_us() < DURATION_US; round++) {
        void *steps = random_steps(round % 2 ? SHORT_DELAY : LONG_DELAY);
        for (unsigned cpu = 1; cpu < cpu_count(); cpu++)
            cpu_start(cpu, dawdle, steps);
        dawdle(random_steps(LONG_DELAY));
        for (unsigned cpu = 1; cpu < cpu_count(); cpu++)
            cpu_join(cpu);
    }
    puts("joined");
    return 0;
}
