/*
 * command.c: the user's link command, understood well enough to redirect and extend it.
 */
#include "command/command.h"

#include <string.h>
#include <unistd.h>

#include "command/response_file.h"
#include "command/scratch.h"
#include "support/files.h"

struct parser {
    struct command command;
    bool after_xlinker;
};

static void add_word(struct parser *parser, const char *word, bool through_driver, unsigned depth)
{
    struct command *command = &parser->command;
    if (word[0] == '@' && command->arguments.count > 0 && file_starts_with(word + 1, "")) {
        if (command->direct_words == 0)
            command->direct_words = command->arguments.count;
        word_list words = {0};
        response_file_expand(&words, word, &command->response_files, depth);
        FOR_EACH(inner, words)
            add_word(parser, *inner, through_driver, depth + 1);
    } else if (through_driver || parser->after_xlinker) {
        APPEND(command->arguments, (struct argument){word, true});
        command->is_driver = true;
        parser->after_xlinker = false;
    } else if (strcmp(word, "-Xlinker") == 0) {
        parser->after_xlinker = true;
    } else if (starts_with(word, "-Wl,")) {
        char *rest = format_text("%s", word + strlen("-Wl,"));
        for (char *part; (part = strsep(&rest, ","));)
            if (*part)
                add_word(parser, part, true, depth);
    } else {
        APPEND(command->arguments, (struct argument){word, false});
    }
}

/* What follows the long option's name, or NULL if the text does not start with it. */
static const char *after_name(const char *text, const char *name)
{
    size_t dashes = strspn(text, "-");
    return dashes > 0 && starts_with(text + dashes, name) ? text + dashes + strlen(name) : NULL;
}

bool is_option(const char *text, const char *name)
{
    const char *rest = after_name(text, name);
    return rest && !*rest;
}

const char *option_value(argument_list arguments, size_t *index, const char *short_name,
                         const char *long_name)
{
    const char *text = arguments.items[*index].text;
    /* One dash and an o always start the output's name. */
    const char *rest = starts_with(text, "-o") ? NULL : after_name(text, long_name);
    if (rest && *rest == '=')
        return rest + 1;
    if (!rest || *rest)
        rest = short_name && starts_with(text, short_name) ? text + strlen(short_name) : NULL;
    if (!rest || *rest)
        return rest;
    return *index + 1 < arguments.count ? arguments.items[++*index].text : NULL;
}

static bool take_value(argument_list arguments, size_t *index, const char *short_name,
                       const char *long_name, const char **value)
{
    const char *found = option_value(arguments, index, short_name, long_name);
    if (found)
        *value = found;
    return found;
}

static void take_outputs(struct command *command)
{
    argument_list all = command->arguments;
    command->arguments = (argument_list){0};
    command->output = "a.out";
    size_t direct_words = command->direct_words;
    for (size_t i = 0; i < all.count; i++) {
        if (i > 0 && i == direct_words)
            command->direct_words = command->arguments.count;
        if (i == 0 || !(take_value(all, &i, "-o", "output", &command->output) ||
                        take_value(all, &i, NULL, "Map", &command->map) ||
                        take_value(all, &i, NULL, "dependency-file", &command->dependency_file)))
            APPEND(command->arguments, all.items[i]);
    }
}

static bool names_driver(const char *word)
{
    const char *name = basename(word);
    return strstr(name, "cc") || strstr(name, "clang") || strstr(name, "++");
}

/* Says whether a word that follows a launcher can be a program, or a variable for `env`. */
static bool continues_program(const char *word)
{
    return word[0] != '-' && word[0] != '@' &&
           (names_driver(word) || strstr(basename(word), "ld") || strchr(word, '=')) &&
           (file_identity(word) ? access(word, X_OK) == 0
                                : !strchr(word, '/') || strchr(word, '=')) &&
           !ends_with(word, ".o") && !ends_with(word, ".a") && !ends_with(word, ".ld");
}

struct command command_parse(char **words)
{
    struct parser parser = {0};
    size_t *count = &parser.command.program_words;
    do
        parser.command.is_driver = names_driver(words[(*count)++]);
    while (words[*count] && continues_program(words[*count]));
    for (; *words; words++)
        add_word(&parser, *words, false, 0);
    take_outputs(&parser.command);
    return parser.command;
}

bool command_equals(const struct command *a, const struct command *b)
{
    if (a->arguments.count != b->arguments.count)
        return false;
    for (size_t i = 0; i < a->arguments.count; i++)
        if (strcmp(a->arguments.items[i].text, b->arguments.items[i].text) != 0)
            return false;
    return true;
}

bool command_is_partial(const struct command *command)
{
    FOR_EACH(argument, command->arguments)
        if (strcmp(argument->text, "-r") == 0 || strcmp(argument->text, "--relocatable") == 0)
            return true;
    return false;
}

static void add_argument(word_list *words, struct argument argument)
{
    if (argument.through_driver)
        APPEND(*words, "-Xlinker");
    APPEND(*words, argument.text);
}

word_list command_words(const struct command *command, word_list for_linker, const char *output)
{
    /* A command that came in a response file may be too long to run without one. */
    word_list direct = {0}, in_file = {0};
    word_list *last = command->direct_words ? &in_file : &direct;
    for (size_t i = 0; i < command->arguments.count; i++)
        add_argument(i < command->direct_words ? &direct : last, command->arguments.items[i]);
    FOR_EACH(word, for_linker)
        add_argument(last, (struct argument){*word, command->is_driver});
    APPEND(*last, "-o");
    APPEND(*last, output);
    if (in_file.count > 0) {
        const char *path = scratch_path("arguments");
        response_file_write(path, in_file);
        APPEND(direct, format_text("@%s", path));
    }
    APPEND(direct, NULL);
    return direct;
}

bool command_uses_lld(const struct command *command)
{
    const char *linker = command->arguments.items[command->program_words - 1].text;
    FOR_EACH(argument, command->arguments)
        if (starts_with(argument->text, "-fuse-ld=") || starts_with(argument->text, "--ld-path="))
            linker = argument->text;
    return strstr(basename(linker), "lld");
}
