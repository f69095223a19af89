/*
 * libraries.c: links the classes and categories in the user's archives, which no symbol may name.
 */
#include "command/libraries.h"

#include <fnmatch.h>
#include <gelf.h>
#include <string.h>

#include "command/scratch.h"
#include "elf/archive.h"
#include "support/name_map.h"

#define BITCODE_MAGIC "BC\xc0\xde"

static const char *const list_sections[] = {"objc_classlist", "objc_catlist"};

/* A place where the command names an archive. */
struct mention {
    size_t argument;
    const char *path;
};

struct scan {
    word_list folders;
    VECTOR(struct mention) mentions;
    struct name_map linked; /* archives and thin members whose classes are in, by identity */
    argument_list arguments;
};

static bool has_section(struct bytes object, const char *wanted)
{
    elf_version(EV_CURRENT);
    Elf *elf = elf_memory((char *)object.data, object.size);
    size_t names;
    bool found = false;
    if (elf_getshdrstrndx(elf, &names) == 0) {
        for (Elf_Scn *section = NULL; !found && (section = elf_nextscn(elf, section));) {
            GElf_Shdr header;
            const char *name =
                gelf_getshdr(section, &header) ? elf_strptr(elf, names, header.sh_name) : NULL;
            found = name && strcmp(name, wanted) == 0;
        }
    }
    elf_end(elf);
    return found;
}

static bool defines_class_or_category(struct bytes object)
{
    for (size_t i = 0; i < COUNT_OF(list_sections); i++) {
        const char *name = list_sections[i];
        if (!memmem(object.data, object.size, name, strlen(name)))
            continue;
        /* Bitcode spells out section names in its symbol table, and packs strings into bits. */
        if (memcmp(object.data, BITCODE_MAGIC, strlen(BITCODE_MAGIC)) == 0 ||
            has_section(object, name))
            return true;
    }
    return false;
}

/* Returns false if this file was marked before. */
static bool mark_linked(struct scan *scan, const char *path)
{
    const char *identity = file_identity(path);
    if (!identity)
        return true;
    bool is_new = !name_map_get(&scan->linked, identity);
    name_map_set(&scan->linked, identity, scan);
    return is_new;
}

static void pull_members(struct scan *scan, const char *path, bool through_driver)
{
    member_list members = archive_members(path, file_read(path));
    FOR_EACH(member, members) {
        const char *object = member->path;
        if (object && !mark_linked(scan, object))
            continue;
        if (object && is_archive(object)) {
            pull_members(scan, object, through_driver);
            continue;
        }
        if (!defines_class_or_category(object ? file_read(object) : member->contents))
            continue;
        if (!object) {
            /* The name is for the linker's messages. Members may share one, hence the number. */
            object = scratch_path(format_text("%zu-%.100s(%.100s)", scan->arguments.count,
                                              basename(path), basename(member->name)));
            file_write(object, member->contents.data, member->contents.size);
        }
        APPEND(scan->arguments, (struct argument){object, through_driver});
    }
}

static const char *find_library(const struct scan *scan, const char *name)
{
    FOR_EACH(folder, scan->folders) {
        const char *path = name[0] == ':' ? format_text("%s/%s", *folder, name + 1)
                                          : format_text("%s/lib%s.a", *folder, name);
        if (file_identity(path))
            return path;
    }
    return NULL;
}

static void find_folders(struct scan *scan, argument_list arguments)
{
    const char *sysroot = "";
    for (size_t i = 1; i < arguments.count; i++) {
        const char *value = option_value(arguments, &i, "--sysroot=", "--sysroot");
        if (value)
            sysroot = value;
    }
    for (size_t i = 1; i < arguments.count; i++) {
        const char *folder = option_value(arguments, &i, "-L", "--library-path");
        if (folder)
            APPEND(scan->folders,
                   folder[0] == '=' ? format_text("%s%s", sysroot, folder + 1) : folder);
    }
}

/* The linker takes long options with one dash or two. */
static bool is_option(const char *text, const char *name)
{
    return strcmp(text + starts_with(text, "--"), name) == 0;
}

static void find_mentions(struct scan *scan, argument_list arguments)
{
    uint64_t whole_archive = 0; /* a stack of flags, with the current one lowest */
    for (size_t i = 1; i < arguments.count; i++) {
        size_t first = i;
        const char *text = arguments.items[i].text;
        if (is_option(text, "-whole-archive"))
            whole_archive |= 1;
        else if (is_option(text, "-no-whole-archive"))
            whole_archive &= ~UINT64_C(1);
        else if (is_option(text, "-push-state"))
            whole_archive = whole_archive << 1 | (whole_archive & 1);
        else if (is_option(text, "-pop-state"))
            whole_archive >>= 1;

        const char *library = option_value(arguments, &i, "-l", "--library");
        const char *path = library ? find_library(scan, library) : text;
        if (!path || !is_archive(path))
            continue;
        APPEND(scan->mentions, (struct mention){first, path});
        if (whole_archive & 1 || fnmatch("libobjrt*.a", basename(path), 0) == 0)
            mark_linked(scan, path);
    }
}

word_list libraries_pull_classes(struct command *command)
{
    struct scan scan = {0};
    find_folders(&scan, command->arguments);
    find_mentions(&scan, command->arguments);

    word_list archives = {0};
    for (size_t i = 0; i < command->arguments.count; i++) {
        if (archives.count < scan.mentions.count &&
            scan.mentions.items[archives.count].argument == i) {
            const char *path = scan.mentions.items[archives.count].path;
            APPEND(archives, path);
            if (mark_linked(&scan, path))
                pull_members(&scan, path, command->is_driver);
        }
        APPEND(scan.arguments, command->arguments.items[i]);
    }
    command->arguments = scan.arguments;
    return archives;
}
