/*
 * command.c: the user's link command, understood well enough to redirect and extend it.
 */
#include "command/command.h"

#include <string.h>

#include "command/response_file.h"
#include "command/scratch.h"
#include "support/files.h"

enum { MAX_RESPONSE_DEPTH = 16 };

struct parser {
    struct command command;
    bool after_xlinker;
};

static void add_word(struct parser *parser, const char *word, bool through_driver, unsigned depth)
{
    struct command *command = &parser->command;
    if (word[0] == '@' && command->arguments.count > 0 && file_starts_with(word + 1, "")) {
        if (depth == MAX_RESPONSE_DEPTH)
            refuse("response files nest more than %d deep at %s", MAX_RESPONSE_DEPTH, word + 1);
        if (command->direct_words == 0)
            command->direct_words = command->arguments.count;
        word_list words = response_file_read(word + 1);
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

const char *option_value(argument_list arguments, size_t *index, const char *short_name,
                         const char *long_name)
{
    const char *text = arguments.items[*index].text;
    if (strcmp(text, short_name) == 0 || strcmp(text, long_name) == 0)
        return *index + 1 < arguments.count ? arguments.items[++*index].text : NULL;
    if (starts_with(text, short_name))
        return text + strlen(short_name);
    if (starts_with(text, long_name) && text[strlen(long_name)] == '=')
        return text + strlen(long_name) + 1;
    return NULL;
}

static void take_output(struct command *command)
{
    argument_list all = command->arguments;
    command->arguments = (argument_list){0};
    command->output = "a.out";
    size_t direct_words = command->direct_words;
    for (size_t i = 0; i < all.count; i++) {
        if (i > 0 && i == direct_words)
            command->direct_words = command->arguments.count;
        const char *output = i > 0 ? option_value(all, &i, "-o", "--output") : NULL;
        if (output)
            command->output = output;
        else
            APPEND(command->arguments, all.items[i]);
    }
}

struct command command_parse(char **words)
{
    const char *program = basename(words[0]);
    struct parser parser = {.command.is_driver = strstr(program, "cc") ||
                                                 strstr(program, "clang") || strstr(program, "++")};
    for (; *words; words++)
        add_word(&parser, *words, false, 0);
    take_output(&parser.command);
    return parser.command;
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
