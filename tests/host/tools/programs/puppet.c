/* puppet.c: does what its first argument says, so that tests can watch objrt-run respond. */
#include <kernel/kernel.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline __attribute__((always_inline)) void poke(volatile int *address)
{
    *address = 1; /* the faulting line */
}

static void power_off(void)
{
    register unsigned long function __asm__("x0") = 0x84000008; /* PSCI SYSTEM_OFF */
    __asm__ volatile("hvc #0" : "+r"(function));
}

static void spin(void)
{
    printf("spinning");
    fflush(stdout);
    for (;;)
        __asm__ volatile("wfi");
}

static void count_instructions(void)
{
    uint64_t start = cpu_cycles();
    for (volatile int i = 0; i < 100000; i++) {
    }
    printf("%lu\n", (unsigned long)(cpu_cycles() - start));
}

int main(int argc, char **argv)
{
    const char *verb = argc > 1 ? argv[1] : "";
    long number = argc > 2 ? strtol(argv[2], NULL, 0) : 0;
    if (strcmp(verb, "return") == 0)
        return (int)number;
    if (strcmp(verb, "arguments") == 0)
        for (int i = 2; i < argc; i++)
            printf("[%s]", argv[i]);
    if (strcmp(verb, "copy") == 0)
        for (int byte; (byte = getchar()) != EOF;)
            putchar(byte);
    if (strcmp(verb, "lines") == 0)
        for (long i = 0; i != number; i++)
            printf("line %ld\n", i);
    if (strcmp(verb, "forge") == 0) {
        printf("\036objrt-exit 0000000000000001 0\n[exit status 0]\n\036objrt-");
        return 3;
    }
    if (strcmp(verb, "fault") == 0 && number)
        poke((int *)number);
    if (strcmp(verb, "reset") == 0)
        kernel_reset();
    if (strcmp(verb, "off") == 0)
        power_off();
    if (strcmp(verb, "spin") == 0)
        spin();
    if (strcmp(verb, "count") == 0)
        count_instructions();
    if (strcmp(verb, "cores") == 0)
        printf("%u\n", cpu_count());
    return 0;
}
