/*
 * lto.c: on ELF, lld leaves out the last pass that ARC code needs, and then crashes.
 */
#include "command/lto.h"

#include <string.h>

#include "support/files.h"

const char *lto_option(const struct command *command)
{
    bool is_lld = strstr(basename(command->arguments.items[0].text), "lld");
    const char *pipeline = "lto";
    FOR_EACH(argument, command->arguments) {
        const char *text = argument->text;
        if (starts_with(text, "--lto-newpm-passes"))
            return NULL;
        if (starts_with(text, "-fuse-ld=") || starts_with(text, "--ld-path="))
            is_lld = strstr(basename(text), "lld");
        if (strcmp(text, "-flto=thin") == 0 || strcmp(text, "-plugin-opt=thinlto") == 0)
            pipeline = "thinlto";
    }
    return is_lld ? format_text("--lto-newpm-passes=%s<O2>,function(objc-arc-contract)", pipeline)
                  : NULL;
}
