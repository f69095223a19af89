/* main.c: takes the same arguments as common.h's main, and prints the same line. */
#include "program.h"
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("usage: PROGRAM x ROUNDS\n", stderr);
        return 2;
    }
    printf("checksum %lu\n", (unsigned long)run(atoi(argv[2])));
    return 0;
}
