/*
 * mistakes.c: recognises what was forgotten in a build, and says how to put it right.
 */
#include "program/mistakes.h"

#include <string.h>

#include "abi/image_layout.h"
#include "command/lto.h"
#include "elf/reservation.h"

#define RUNTIME_ADVICE \
    "a file was compiled for another runtime; compile it with -fobjc-runtime=ios-16"
#define CFSTRING_ADVICE \
    "a file has Core Foundation string literals; compile it with -fno-constant-cfstrings"

/* Symbols that only a wrongly compiled file names. */
static const struct {
    const char *symbol, *advice;
} telltales[] = {
    {"__objc_exec_class", RUNTIME_ADVICE},
    {"__objc_load", RUNTIME_ADVICE},
    {"objc_msg_lookup", RUNTIME_ADVICE},
    {"__objc_class_name_", RUNTIME_ADVICE},
    {".objc_load_function", RUNTIME_ADVICE},
    {".objcv2_load_function", RUNTIME_ADVICE},
    {"__CFConstantStringClassReference", CFSTRING_ADVICE},
};

static bool uses_runtime(const struct image *image)
{
    return image_symbol(image, IMAGE_SYMBOL) || image_symbol(image, "_objc_empty_cache") ||
           image_symbol(image, "objc_msgSend");
}

static void check_kind(const struct image *image, bool allow_dynamic)
{
    /* GNU ld marks a -pie image that does not start at 0 as an ordinary executable. */
    if (image->is_position_independent || image->has_relative_relocations)
        refuse("%s is position-independent, and objrt needs fixed addresses; link with -static "
               "-no-pie",
               image->name);
    if (image->is_dynamic && !allow_dynamic)
        refuse("%s is dynamic, and objrt needs the whole program; link with -static", image->name);
    if (!image->is_executable)
        refuse("%s is not an executable; link with -static, or -r for an object file", image->name);
}

/* A C library that runs the resolvers finds them by this symbol, which exists only if named. */
static void check_ifuncs(const struct image *image)
{
    bool is_stripped = image->symbols.count == 0;
    if (is_stripped || !image->is_executable || image->is_dynamic ||
        (image->has_ifunc_relocations && image_symbol(image, "__rela_iplt_start")))
        return;
    const char *name = NULL;
    FOR_EACH(symbol, image->symbols)
        if (symbol->type == STT_GNU_IFUNC)
            name = symbol->name;
    if (name || image->has_ifunc_relocations)
        refuse("%s: %s is an IFUNC, and nothing in this program runs its resolver; choose the "
               "function through a pointer instead",
               image->name, name ? name : "a function");
}

bool check_image(const struct image *image, bool allow_dynamic)
{
    for (size_t i = 0; i < COUNT_OF(telltales); i++)
        if (image_symbol(image, telltales[i].symbol))
            refuse("%s: %s", image->name, telltales[i].advice);
    check_ifuncs(image);

    bool has_placeholder = memmem(image->file.data, image->file.size, DESCRIPTOR_PLACEHOLDER,
                                  sizeof DESCRIPTOR_PLACEHOLDER);
    if (!has_placeholder && !uses_runtime(image))
        return false;
    check_kind(image, allow_dynamic);
    if (has_placeholder && !image_symbol(image, IMAGE_SYMBOL))
        refuse("%s was stripped, and objrt-link needs its symbols; link without -s and strip it "
               "afterwards",
               image->name);
    if (!image_symbol(image, "objrt_init"))
        refuse("%s never calls objrt_init; call it before the first use of an object", image->name);
    FOR_EACH(section, image->sections) {
        if (section->flags & SHF_EXECINSTR)
            image_narrow(image, section->address + section->size - 1,
                         format_text("section %s", section->name));
    }
    return true;
}

void check_record_placement(const struct program *program, uint64_t address, const char *kind,
                            const char *name)
{
    if (in_range(program->metadata, address))
        return;
    /* The runtime is compiled correctly, so if even its protocols are astray, blame the script. */
    const struct image *image = program->image;
    const struct symbol *protocol = image_symbol(image, "_OBJC_PROTOCOL_$_NSObject");
    if (protocol && !in_range(program->metadata, protocol->address))
        refuse("%s: the linker script has a rule for .data.* ahead of objrt_metadata.ld; move the "
               "fragment above it",
               image->name);
    refuse("%s: %s %s was compiled without -fdata-sections", image->name, kind, name);
}

void check_class_placement(const struct program *program, uint64_t address, const char *name)
{
    /* The metadata's section is marked writable even in flash, so only its name can tell. */
    const struct section *section = image_section_at(program->image, address);
    bool is_with_metadata = section == image_section_at(program->image, program->metadata.start);
    if (!(section->flags & SHF_WRITE) || (is_with_metadata && !starts_with(section->name, ".data")))
        refuse("%s: class %s is in read-only memory; class objects belong in .data",
               program->image->name, name);
}

addr32_t find_eh_frame_hdr(const struct image *image)
{
    FOR_EACH(section, image->sections) {
        if (strcmp(section->name, ".eh_frame_hdr") == 0)
            return image_narrow(image, section->address, section->name);
    }
    /* GNU ld leaves this where a script has put the header inside another section. */
    const struct symbol *symbol = image_symbol(image, "__GNU_EH_FRAME_HDR");
    if (symbol)
        return image_narrow(image, symbol->address, symbol->name);
    if (image_symbol(image, "objrt_personality"))
        refuse("%s uses exceptions but has no .eh_frame_hdr; link with --eh-frame-hdr, and give "
               ".eh_frame_hdr and .eh_frame output sections of their own",
               image->name);
    return 0;
}

const char *explain_link_errors(const char *errors)
{
    for (size_t i = 0; i < COUNT_OF(telltales); i++)
        if (strstr(errors, telltales[i].symbol))
            return telltales[i].advice;
    static const char *const orphans[] = {"objc_classlist", "objc_selrefs", "objc_protolist",
                                          "objrt_metadata_start", "objrt_metadata_end"};
    for (size_t i = 0; i < COUNT_OF(orphans); i++)
        if (strstr(errors, orphans[i]))
            return FRAGMENT_ADVICE;
    if (strstr(errors, "llvm.objc.clang.arc"))
        return LTO_ADVICE;
    if (strstr(errors, "objrt_live_instances") || strstr(errors, "objrt_log_live_instances"))
        return "only the debug runtime counts live instances; link with objrt-cc --debug, or with "
               "libobjrt-debug.a";
    if (strstr(errors, "__cxa_pure_virtual") || strstr(errors, "__cxa_deleted_virtual"))
        return "there is no C++ library; define the function named above, for example as extern "
               "\"C\" void __cxa_pure_virtual() { abort(); }";
    if (strstr(errors, "__cxa_") || strstr(errors, "__cxxabiv1"))
        return "there is no C++ library; compile C++ and Objective-C++ with -fno-cxx-exceptions "
               "-fno-rtti -fno-threadsafe-statics";
    if (strstr(errors, "is incompatible with") || strstr(errors, "file in wrong format"))
        return "a file named above is not a little-endian arm64 ELF file";
    return NULL;
}
