/*
 * metadata.c: reads the metadata that the compiler left in an image, trusting none of it.
 */
#include <stdlib.h>

#include "command/advice.h"
#include "model/clang_records.h"
#include "model/program.h"

_Static_assert(sizeof(void *) == 8, "class_layout.h's records hold the target's pointers");

static struct range read_range(const struct image *image, const char *name)
{
    const struct symbol *start = image_symbol(image, format_text(RANGE_START_FORMAT, name));
    const struct symbol *end = image_symbol(image, format_text(RANGE_END_FORMAT, name));
    if (!start || !end)
        refuse("%s: " FRAGMENT_ADVICE, image->name);
    if (start->address != end->address)
        image_bytes(image, start->address, end->address - start->address, start->name);
    return (struct range){start->address, end->address};
}

#define FOR_EACH_WORD(address, range) \
    for (uint64_t address = (range).start; (address) < (range).end; (address) += sizeof(uint64_t))

static uint64_t read_word(const struct image *image, uint64_t address)
{
    uint64_t word;
    IMAGE_READ(image, address, word, "a list");
    return word;
}

/* Refuses a class's or a category's read-only record that objrt_metadata.ld did not place. */
static void check_record_placement(const struct program *program, uint64_t address,
                                   const char *kind, const char *name)
{
    if (in_range(program->metadata, address))
        return;
    /* The runtime is compiled correctly, so if even its class is misplaced, blame the script. */
    const struct image *image = program->image;
    const struct record *own = find_record(program->records, RECORD_protocol_class, NULL, NULL);
    const struct symbol *cls =
        own ? image_symbol(image, format_text(CLASS_SYMBOL_PREFIX "%s", own->fields[0])) : NULL;
    if (cls && !in_range(program->metadata,
                         read_word(image, cls->address + offsetof(struct clang_class, ro))))
        refuse("%s: the linker script has a rule for .data.* ahead of objrt_metadata.ld; move the "
               "fragment above it",
               image->name);
    refuse("%s: %s %s was compiled without -fdata-sections", image->name, kind, name);
}

static void check_class_placement(const struct program *program, uint64_t address, const char *name)
{
    /* The metadata's section is marked writable even in flash, so only its name can tell. */
    const struct section *section = image_section_at(program->image, address);
    bool is_with_metadata = section == image_section_at(program->image, program->metadata.start);
    if (!(section->flags & SHF_WRITE) || (is_with_metadata && !starts_with(section->name, ".data")))
        refuse("%s: class %s is in read-only memory; class objects belong in .data",
               program->image->name, name);
}

static struct selector *read_selector(struct program *program, uint64_t name_address)
{
    const struct image *image = program->image;
    const char *name = image_string(image, name_address, "a selector's name");
    struct selector *selector = selector_named(program, name);
    if (selector)
        return selector;
    if (program->selectors.count == MAX_SELECTORS)
        refuse("%s has more than %d selectors, which is the limit", image->name, MAX_SELECTORS);
    selector = allocate(1, sizeof *selector);
    selector->name = name;
    selector->name_address = (addr32_t)name_address;
    selector->order = (uint32_t)program->selectors.count;
    APPEND(program->selectors, selector);
    name_map_set(&program->selectors_by_name, selector->name, selector);
    return selector;
}

static struct list checked_list(const struct image *image, uint64_t address, uint64_t count,
                                size_t entry_size, const char *what)
{
    if (count > UINT32_MAX)
        image_refuse_damage(image, what, address, "is too long");
    image_bytes(image, address, LIST_HEADER_BYTES + count * entry_size, what);
    return (struct list){count ? (addr32_t)address : 0, (uint32_t)count};
}

static struct list read_list(const struct image *image, uint64_t address, size_t entry_size,
                             const char *what)
{
    if (address == 0)
        return (struct list){0};
    method_list_t header;
    IMAGE_READ(image, address, header, what);
    if (header.count > 0 && header.entry_size != entry_size)
        image_refuse_damage(image, what, address, "has entries of the wrong size");
    return checked_list(image, address, header.count, entry_size, what);
}

/* Also claims the list, and returns a copy of its entries. */
static void *take_entries(struct image *image, struct list list, size_t size, const char *what)
{
    void *entries = allocate(list.count, size);
    if (list.count > 0) {
        image_claim(image, list.address, LIST_HEADER_BYTES + list.count * size, what);
        image_read(image, list.address + LIST_HEADER_BYTES, entries, list.count * size, what);
    }
    return entries;
}

static struct contents read_contents(struct program *program, uint64_t methods, uint64_t protocols,
                                     uint64_t properties)
{
    struct image *image = program->image;
    struct contents contents = {0};
    struct list list = contents.lists[METHODS] =
        read_list(image, methods, sizeof(struct clang_method), "a method list");
    contents.lists[PROPERTIES] =
        read_list(image, properties, sizeof(property_t), "a property list");
    if (protocols)
        contents.lists[PROTOCOLS] = checked_list(image, protocols, read_word(image, protocols),
                                                 sizeof(uint64_t), "a protocol list");

    const struct clang_method *entries =
        take_entries(image, list, sizeof *entries, "a method list");
    contents.methods.items = allocate(list.count, sizeof(struct method));
    for (uint32_t i = 0; i < list.count; i++) {
        struct method method = {.selector = read_selector(program, entries[i].name)};
        method.types = image_narrow(image, entries[i].types, method.selector->name);
        method.imp = image_narrow(image, entries[i].imp, method.selector->name);
        contents.methods.items[contents.methods.count++] = method;
    }
    return contents;
}

static void read_ivars(struct image *image, struct class *cls, uint64_t address)
{
    struct list list = read_list(image, address, sizeof(ivar_t), "an ivar list");
    cls->ro.ivars = list.address;
    const ivar_t *entries = take_entries(image, list, sizeof *entries, "an ivar list");
    for (const ivar_t *entry = entries; entry != entries + list.count; entry++) {
        if (!entry->offset)
            continue;
        uint32_t log2 = entry->alignment_log2 == WORD_ALIGNMENT ? 3 : entry->alignment_log2;
        if (log2 >= 32)
            image_refuse_damage(image, "an ivar list", address, "has an impossible alignment");
        struct ivar ivar = {.name = image_string(image, (uintptr_t)entry->name, "an ivar's name"),
                            .offset_address = (addr32_t)(uintptr_t)entry->offset,
                            .size = entry->size,
                            .alignment = UINT32_C(1) << log2};
        IMAGE_READ(image, (uintptr_t)entry->offset, ivar.offset, "an ivar's offset");
        APPEND(cls->ivars, ivar);
    }
}

/* `instance_class` is NULL for a class, and that class for its metaclass. */
static struct class *read_class(struct program *program, uint64_t address,
                                struct class *instance_class)
{
    struct image *image = program->image;
    struct clang_class object;
    struct clang_ro ro;
    IMAGE_READ(image, address, object, "a class");
    IMAGE_READ(image, object.ro, ro, "a class's description");
    struct class *cls = allocate(1, sizeof *cls);
    cls->name = image_string(image, ro.name, "a class's name");
    if (!instance_class && name_map_get(&program->classes_by_name, cls->name))
        refuse("%s: two classes are named %s", image->name, cls->name);
    if (!(ro.flags & RO_META) != !instance_class)
        image_refuse_damage(image, "a class", address, "is confused with a metaclass");
    check_record_placement(program, object.ro, "class", cls->name);
    check_class_placement(program, address, cls->name);
    image_claim(image, address, sizeof object, "a class");
    image_claim(image, object.ro, sizeof ro, "a class's description");

    cls->address = (addr32_t)address;
    cls->ro_address = (addr32_t)object.ro;
    cls->superclass_address = image_narrow(image, object.superclass, cls->name);
    cls->flags = instance_class ? CLASS_META : 0;
    cls->ro = (class_ro_t){.flags = ro.flags,
                           .instance_start = ro.instance_start,
                           .instance_size = ro.instance_size,
                           .name = (addr32_t)ro.name,
                           .strong_layout = image_narrow(image, ro.strong_layout, cls->name),
                           .weak_layout = image_narrow(image, ro.weak_layout, cls->name)};
    struct contents *own = allocate(1, sizeof *own);
    *own = read_contents(program, ro.methods, ro.protocols, ro.properties);
    APPEND(cls->parts, own);
    read_ivars(image, cls, ro.ivars);
    cls->pair = instance_class ? instance_class : read_class(program, object.isa, cls);
    return cls;
}

static int by_address(const void *left, const void *right)
{
    const struct class *const *a = left, *const *b = right;
    return COMPARE((*a)->address, (*b)->address);
}

struct class *class_at(const struct program *program, uint64_t address)
{
    class_list sorted = program->by_address;
    struct class key = {.address = (addr32_t)address}, *key_pointer = &key;
    if (sorted.count == 0 || key.address != address)
        return NULL;
    struct class **found = (struct class **)bsearch(&key_pointer, sorted.items, sorted.count,
                                                    sizeof(struct class *), by_address);
    return found ? *found : NULL;
}

static void read_classes(struct program *program)
{
    const struct image *image = program->image;
    struct range list = read_range(image, "classlist");
    if ((list.end - list.start) / sizeof(uint64_t) > MAX_CLASSES)
        refuse("%s has more than %d classes, which is the limit", image->name, MAX_CLASSES);
    FOR_EACH_WORD(entry, list)
    {
        struct class *cls = read_class(program, read_word(image, entry), NULL);
        name_map_set(&program->classes_by_name, cls->name, cls);
        APPEND(program->classes, cls);
        APPEND(program->by_address, cls);
    }
    SORT(program->by_address, by_address);
    FOR_EACH(item, program->classes) {
        struct class *cls = *item;
        cls->superclass = class_at(program, cls->superclass_address);
        if (cls->superclass_address && !cls->superclass)
            refuse("%s: the superclass of %s is not a class", image->name, cls->name);
    }
}

static void read_category(struct program *program, uint64_t address)
{
    struct image *image = program->image;
    struct clang_category record;
    IMAGE_READ(image, address, record, "a category");
    struct category *category = allocate(1, sizeof *category);
    category->name = image_string(image, record.name, "a category's name");
    check_record_placement(program, address, "category", category->name);
    image_claim(image, address, sizeof record, "a category");
    if (record.cls == 0) /* a missing weak class */
        return;
    category->cls = class_at(program, record.cls);
    if (!category->cls)
        refuse("%s: category %s extends something that is not a class", image->name,
               category->name);
    category->is_default =
        find_record(program->records, RECORD_default_category, category->cls->name, category->name);
    category->instance_side = read_contents(program, record.instance_methods, record.protocols,
                                            record.instance_properties);
    category->class_side =
        read_contents(program, record.class_methods, record.protocols, record.class_properties);
    APPEND(program->categories, category);
}

static void read_protocol(struct program *program, uint64_t address)
{
    struct image *image = program->image;
    protocol_t record;
    IMAGE_READ(image, address, record, "a protocol");
    image_claim(image, address, sizeof record, "a protocol");
    struct protocol protocol = {
        .name = image_string(image, (uintptr_t)record.name, "a protocol's name"),
        .address = (addr32_t)address,
        .name_address = (addr32_t)(uintptr_t)record.name};
    for (size_t i = 0; i < COUNT_OF(record.methods); i++) {
        protocol.method_lists[i] = read_contents(program, (uintptr_t)record.methods[i], 0, 0);
        FOR_EACH(method, protocol.method_lists[i].methods)
            method->selector->is_in_protocol = true;
    }
    APPEND(program->protocols, protocol);
}

static void read_reference(struct program *program, uint64_t address)
{
    image_claim(program->image, address, sizeof(selector_bits_t), "a selector reference");
    struct selector *selector = read_selector(program, read_word(program->image, address));
    selector->references++;
    selector->is_sent_by_program |= !in_range(program->library_references, address);
    APPEND(program->references, (struct selector_reference){(addr32_t)address, selector});
}

void read_metadata(struct program *program)
{
    const struct image *image = program->image;
    program->metadata = read_range(image, "metadata");
    program->fixed_ivars = read_range(image, "fixed_ivars");
    program->literals = read_range(image, "literals");
    program->library_references = read_range(image, "library_selrefs");

    /* References come first, so that selectors are in the order of their first senders. */
    struct range list = read_range(image, "selrefs");
    FOR_EACH_WORD(entry, list)
    read_reference(program, entry);
    read_classes(program);
    list = read_range(image, "catlist");
    FOR_EACH_WORD(entry, list)
    read_category(program, read_word(image, entry));
    list = read_range(image, "protolist");
    FOR_EACH_WORD(entry, list)
    read_protocol(program, read_word(image, entry));
    program->root_class = class_in_record(program, RECORD_root_class);
}
