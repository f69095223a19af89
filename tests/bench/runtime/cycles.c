/*
 * cycles.c: runs every repeatable case of workload.m in one boot, for a board with no command line.
 * Link with -Wl,--wrap=main. With arguments it counts one case.
 */
#include <kernel/kernel.h>
#include <stdio.h>

int __real_main(int argc, char **argv);

/* The lifetime cases expect it to be 0. */
extern long deallocated;

/* Set-up is included, and is small beside this many. An odd count leaves methods as they were. */
static const struct {
    char *name;
    long iterations;
} cases[] = {
    {"c_call", 100000},
    {"send", 100000},
    {"send_deep", 100000},
    {"send_dynamic", 100000},
    {"send_class", 100000},
    {"send_super", 100000},
    {"send_poly", 100000},
    {"send_wide", 10000},
    {"send_nil", 100000},
    {"forward_target", 100000},
    {"responds", 100000},
    {"retain_release", 100000},
    {"alloc_init_release", 100000},
    {"autorelease", 100000},
    {"weak_load", 100000},
    {"weak_store", 100000},
    {"synchronized", 100000},
    {"atomic_property", 100000},
    {"block_copy_release", 100000},
    {"associated", 100000},
    {"throw_catch", 1000},
    {"class_by_name", 100000},
    {"sel_register", 100000},
    {"swizzle", 10001},
    {"swizzle_send", 10001},
    {"send_swizzled", 100000},
};

static int run(char *name, char *iterations, unsigned long *cycles)
{
    char *arguments[] = {"workload", name, iterations, NULL};
    deallocated = 0;
    uint64_t start = cpu_cycles();
    int status = __real_main(3, arguments);
    *cycles = cpu_cycles() - start;
    return status;
}

int __wrap_main(int argc, char **argv)
{
    unsigned long cycles;
    int status = 0;
    if (argc == 3) {
        status = run(argv[1], argv[2], &cycles);
        printf("pass_1=%lu\n", cycles);
        return status;
    }
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char iterations[24];
        snprintf(iterations, sizeof iterations, "%ld", cases[i].iterations);
        status |= run(cases[i].name, iterations, &cycles);
        printf("  %.1f cycles an iteration\n", (double)cycles / (double)cases[i].iterations);
    }
    return status;
}
