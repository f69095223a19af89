/*
 * destination.c: writes the link's results, whole or not at all, and never over an input.
 */
#include "command/destination.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "command/scratch.h"
#include "elf/image.h"

#define MAP_NAME "map"

/* A device such as /dev/null, or a pipe, is not one: it is written to, and never replaced. */
static bool is_file(const char *path) { return file_starts_with(path, ""); }

static bool is_folder(const char *path) { return file_identity(format_text("%s/.", path)); }

/* Sources, headers, scripts and archives all fail this, whatever they are called. */
static bool may_be_earlier_output(const char *path)
{
    return file_starts_with(path, ELFMAG) || ends_with(path, ".elf") || file_read(path).size == 0;
}

static bool is_input(const struct command *command, const struct inputs *inputs, const char *path)
{
    if (!is_file(path))
        return false;
    const char *identity = file_identity(path);
    FOR_EACH(file, command->response_files)
        if (strcmp(file_identity(*file), identity) == 0)
            return true;
    /* The linker may stop before it lists anything, and lld never lists --just-symbols. */
    for (size_t i = 0; i < command->arguments.count; i++) {
        const char *value = option_value(command->arguments, &i, "-R", "just-symbols");
        const char *named = file_identity(value ? value : command->arguments.items[i].text);
        if (named && strcmp(named, identity) == 0)
            return true;
    }
    return inputs_include(inputs, path);
}

/* As in GNU ld, a % stands for the output, and a folder gets a file named after it. */
static const char *map_path(const struct command *command)
{
    const char *map = command->map, *mark = map ? strchr(map, '%') : NULL;
    if (mark && !command_uses_lld(command))
        return format_text("%.*s%s%s", (int)(mark - map), map, command->output,
                           mark[1] ? mark + 1 : ".map");
    return map && is_folder(map) ? format_text("%s/%s.map", map, basename(command->output)) : map;
}

void destination_check(const struct command *command, const struct inputs *inputs)
{
    const char *output = command->output;
    const char *results[] = {output, map_path(command), command->dependency_file};
    for (size_t i = 0; i < COUNT_OF(results); i++)
        if (results[i] && is_input(command, inputs, results[i]))
            refuse("%s is both an input and the output", results[i]);
    if (is_file(output) && !may_be_earlier_output(output))
        refuse("-o %s would overwrite a file that no link wrote; remove it first if you mean that",
               output);
    if (is_folder(output))
        refuse("cannot write %s: %s", output, strerror(EISDIR));
}

const char *destination_map_option(void) { return format_text("-Map=%s", scratch_path(MAP_NAME)); }

static void replace_file(const char *path, struct bytes contents, mode_t mode)
{
    /* Beside it, since a rename cannot cross file systems. */
    char *draft = format_text("%s", path_beside(path, TEMPORARY_NAME));
    int file = mkstemp(draft);
    FILE *stream = file < 0 ? NULL : fdopen(file, "wb");
    bool complete = stream && fchmod(file, mode) == 0 &&
                    fwrite(contents.data, 1, contents.size, stream) == contents.size;
    if (stream && fclose(stream) == 0 && complete && rename(draft, path) == 0)
        return;
    int error = errno;
    unlink(draft);
    refuse("cannot write %s: %s", path, strerror(error));
}

void destination_write(const struct command *command, const struct inputs *inputs,
                       const char *linked, struct bytes contents)
{
    const char *output = command->output;
    destination_write_map(command);
    if (command->dependency_file) {
        struct bytes rule = inputs_as_rule(inputs, output);
        file_write(command->dependency_file, rule.data, rule.size);
    }
    struct stat status;
    if (stat(linked, &status) != 0)
        refuse("cannot read %s: %s", linked, strerror(errno));
    if (file_identity(output) && !is_file(output))
        file_write(output, contents.data, contents.size);
    else
        replace_file(output, contents, status.st_mode);
}

void destination_write_map(const struct command *command)
{
    if (!command->map || !is_file(scratch_path(MAP_NAME)))
        return;
    const char *text = scratch_restore_names((const char *)file_read(scratch_path(MAP_NAME)).data);
    if (strcmp(command->map, "-") == 0)
        fputs(text, stdout);
    else
        file_write(map_path(command), text, strlen(text));
}

/* Says whether the linker may have read a file that the command does not name. */
static bool may_have_other_inputs(const struct command *command, const struct inputs *inputs)
{
    for (size_t i = command->program_words; i < command->arguments.count; i++) {
        const char *text = command->arguments.items[i].text;
        const struct input *input = input_at(inputs, text);
        if ((is_file(text) && !(input && input->is_object)) ||
            option_value(command->arguments, &i, "-l", "library") ||
            option_value(command->arguments, &i, "-T", "script"))
            return true;
    }
    return false;
}

void destination_remove_stale(const struct command *command, const struct inputs *inputs)
{
    const char *output = command->output;
    if (!is_file(output) || !may_be_earlier_output(output) || is_input(command, inputs, output))
        return;
    /* An object file or a shared library may be an input that the linker never reached. */
    unsigned type = elf_header(file_read(output)).e_type;
    bool is_surely_no_input = inputs->are_listed || !may_have_other_inputs(command, inputs);
    if (type == ET_REL ? command_is_partial(command) && is_surely_no_input
                       : type != ET_DYN || is_surely_no_input)
        unlink(output);
}
