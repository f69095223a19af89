/*
 * declarations.c: finds the structs and unions that a program's Objective-C files declare.
 */
#include "elf/debug_info/declarations.h"

#include <dwarf.h>

enum { MAX_SCOPE_DEPTH = 256 };
enum { AT_APPLE_RUNTIME_CLASS = 0x3fe6 }; /* marks an Objective-C class */

static void read_result(struct declarations *found, Dwarf_Die *function)
{
    struct type type;
    if (!read_type_of(&found->types, function, &type) || !type.composite)
        return;
    const char *name = copy_name(function);
    if (name)
        name_map_set(&found->results, name, type.composite);
}

static void read_scope(struct declarations *found, Dwarf_Die *scope, unsigned depth)
{
    Dwarf_Die die;
    struct type type;
    for (int end = dwarf_child(scope, &die); !end && depth < MAX_SCOPE_DEPTH;
         end = dwarf_siblingof(&die, &die)) {
        switch (dwarf_tag(&die)) {
        case DW_TAG_structure_type:
        case DW_TAG_class_type:
        case DW_TAG_union_type:
            if (!dwarf_hasattr(&die, AT_APPLE_RUNTIME_CLASS))
                read_type(&found->types, &die, &type);
            break;
        case DW_TAG_typedef:
            read_type(&found->types, &die, &type);
            break;
        case DW_TAG_subprogram:
            read_result(found, &die);
            break;
        default:
            break;
        }
        if (dwarf_haschildren(&die) > 0)
            read_scope(found, &die, depth + 1);
    }
}

struct declarations read_declarations(const struct image *image)
{
    /* A copy, since libelf rewrites the header of a section that it decompresses. */
    Elf *elf = elf_memory(copy_text(image->file.data, image->file.size), image->file.size);
    Dwarf *dwarf = dwarf_begin_elf(elf, DWARF_C_READ, NULL);
    struct declarations found = {0};
    Dwarf_CU *unit = NULL;
    Dwarf_Die die;
    while (dwarf && dwarf_get_units(dwarf, unit, &unit, NULL, NULL, &die, NULL) == 0) {
        int language = dwarf_srclang(&die);
        if (language == DW_LANG_ObjC || language == DW_LANG_ObjC_plus_plus)
            read_scope(&found, &die, 0);
    }
    dwarf_end(dwarf);
    elf_end(elf);
    return found;
}
