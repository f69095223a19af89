/* libc.c: uses the C library as an ordinary program would. Returns its first argument. */
#include <errno.h>
#include <kernel/kernel.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

__attribute__((constructor(200))) static void second(void) { puts("second constructor"); }
__attribute__((constructor(101))) static void first(void) { puts("first constructor"); }
__attribute__((destructor)) static void last(void) { printf("destructor, with no newline"); }
static void at_exit(void) { puts("atexit"); }

int main(int argc, char **argv)
{
    atexit(at_exit);
    for (int i = 2; i < argc; i++)
        printf("[%s]", argv[i]);
    fprintf(stderr, "%s\n", argv[argc] ? "unterminated" : "");

    char line[64];
    while (fgets(line, sizeof line, stdin))
        printf("read %s", line);
    printf("%d %d\n", getchar(), console_poll());

    errno = 0;
    long number = strtol("99999999999999999999", NULL, 10);
    printf("%ld %d %.3f\n", number, errno == ERANGE, 2.5);
    FILE *file = fopen("nothing", "r");
    printf("%d\n", !file && errno == ENOENT);
    if (file)
        fclose(file);

    clock_t start = clock();
    usleep(20000);
    printf("%d\n", clock() - start >= CLOCKS_PER_SEC / 100);
    return (int)strtol(argv[1], NULL, 10);
}
