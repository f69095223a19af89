/*
 * object.c: asks what an object file holds, be it ELF or LLVM bitcode, without linking it.
 *
 * Bitcode spells out the names of symbols and sections, and packs other strings into bits, so a
 * search of its bytes finds only names.
 */
#include "elf/object.h"

#include <gelf.h>
#include <string.h>

#include "support/job.h"

bool object_is_bitcode(struct bytes object)
{
    size_t length = strlen(BITCODE_MAGIC);
    return object.size >= length && memcmp(object.data, BITCODE_MAGIC, length) == 0;
}

const char *object_find(struct bytes object, const char *text)
{
    return object.size > 0 ? memmem(object.data, object.size, text, strlen(text)) : NULL;
}

struct bytes object_section(struct bytes object, const char *name)
{
    elf_version(EV_CURRENT);
    Elf *elf = elf_memory((char *)object.data, object.size);
    size_t names;
    struct bytes found = {0};
    if (elf_getshdrstrndx(elf, &names) == 0) {
        for (Elf_Scn *section = NULL; !found.data && (section = elf_nextscn(elf, section));) {
            GElf_Shdr header;
            const char *its_name =
                gelf_getshdr(section, &header) ? elf_strptr(elf, names, header.sh_name) : NULL;
            if (its_name && strcmp(its_name, name) == 0 && header.sh_offset <= object.size &&
                header.sh_size <= object.size - header.sh_offset)
                found = (struct bytes){object.data + header.sh_offset, header.sh_size};
        }
    }
    elf_end(elf);
    return found;
}

static bool has_section(struct bytes object, const char *name)
{
    return object_find(object, name) &&
           (object_is_bitcode(object) || object_section(object, name).data);
}

bool object_defines_class_or_category(struct bytes object)
{
    return has_section(object, "objc_classlist") || has_section(object, "objc_catlist");
}

bool bitcode_depends_on_order(struct bytes object)
{
    static const char *const names[] = {"objc_nlclslist",    "objc_catlist", "llvm.global_ctors",
                                        "llvm.global_dtors", ".init_array",  ".preinit_array",
                                        ".fini_array"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (object_find(object, names[i]))
            return true;
    return false;
}
