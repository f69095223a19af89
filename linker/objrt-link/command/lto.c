/*
 * lto.c: on ELF, lld leaves out the last pass that ARC code needs, and then crashes.
 */
#include "command/lto.h"

#include <string.h>

#include "support/files.h"

word_list lto_options(const struct command *command)
{
    word_list options = {0};
    bool is_lld = strstr(basename(command->arguments.items[0].text), "lld");
    const char *pipeline = "lto";
    FOR_EACH(argument, command->arguments) {
        const char *text = argument->text;
        if (starts_with(text, "--lto-newpm-passes"))
            return options;
        if (starts_with(text, "-fuse-ld=") || starts_with(text, "--ld-path="))
            is_lld = strstr(basename(text), "lld");
        if (strcmp(text, "-flto=thin") == 0 || strcmp(text, "-plugin-opt=thinlto") == 0)
            pipeline = "thinlto";
    }
    if (is_lld)
        APPEND(options,
               format_text("--lto-newpm-passes=%s<O2>,function(objc-arc-contract)", pipeline));
    return options;
}
