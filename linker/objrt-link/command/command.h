/*
 * command.h: the user's link command, understood well enough to redirect and extend it.
 */
#pragma once

#include "support/job.h"

typedef VECTOR(const char *) word_list;

struct argument {
    const char *text;
    bool through_driver; /* it needs -Xlinker in front */
};

typedef VECTOR(struct argument) argument_list;

struct command {
    argument_list arguments; /* the program first; -Wl, and @file expanded; the output removed */
    bool is_driver;          /* gcc or clang, not the linker itself */
    size_t program_words;    /* the program, and any launcher such as ccache ahead of it */
    const char *output;
    const char *map, *dependency_file; /* NULL unless asked for; their options are removed too */
    word_list response_files;
    size_t direct_words; /* those before the first @file; 0 if there was none */
};

struct command command_parse(char **words);

/* Says whether it only joins object files into one, as -r does. */
bool command_is_partial(const struct command *command);

bool command_uses_lld(const struct command *command);
bool command_equals(const struct command *a, const struct command *b);

/* The linker takes a long option with one dash or two. `name` has none. */
bool is_option(const char *text, const char *name);

/*
 * If the argument at *index is this option, in its short form (if any) or its long one, returns its
 * value and leaves *index on the last argument used. Otherwise returns NULL.
 */
const char *option_value(argument_list arguments, size_t *index, const char *short_name,
                         const char *long_name);

/* The words to run, with more for the linker at the end. They end with NULL. */
word_list command_words(const struct command *command, word_list for_linker, const char *output);
