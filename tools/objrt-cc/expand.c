/*
 * expand.c: prints its arguments quoted for the shell, with each @file replaced by its words.
 */
#include <stdio.h>
#include <stdlib.h>

#include "command/response_file.h"

static void print_words(void *arguments)
{
    for (char **argument = (char **)arguments; *argument; argument++) {
        word_list files = {0}, words = {0};
        response_file_expand(&words, *argument, &files, 0);
        FOR_EACH(word, words)
        {
            fputs(" '", stdout);
            for (const char *next = *word; *next; next++)
                fputs(*next == '\'' ? "'\\''" : (char[]){*next, '\0'}, stdout);
            putchar('\'');
        }
    }
}

int main(int argc, char **argv)
{
    (void)argc;
    const char *refusal = job_run(print_words, (void *)(argv + 1));
    if (refusal)
        fprintf(stderr, "objrt-cc: %s\n", refusal);
    return refusal ? EXIT_FAILURE : EXIT_SUCCESS;
}
