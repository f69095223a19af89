/*
 * lists.c: writes method, property and protocol lists, with categories' entries merged in, and
 * turns the names in selector references into SELs.
 *
 * A list that has only one source stays where it is; the others move to an area of their own.
 * Assumes that every selector has its column by the time that it writes.
 */
#include <string.h>

#include "model/clang_records.h"
#include "passes/passes.h"

static const size_t entry_sizes[LIST_KINDS] = {
    [METHODS] = sizeof(method_t),
    [PROPERTIES] = sizeof(property_t),
    [PROTOCOLS] = sizeof(uint64_t),
};

struct merge {
    uint64_t count;
    addr32_t sole_source;
    uint64_t size; /* of the new list; 0 if none is needed */
};

static struct merge measure(const struct class *cls, enum list_kind kind)
{
    struct merge merge = {0};
    FOR_EACH(part, cls->parts) {
        struct list list = (*part)->lists[kind];
        if (list.count > 0)
            merge.sole_source = merge.count == 0 ? list.address : 0;
        merge.count += list.count;
    }
    if (merge.count > 0 && !merge.sole_source)
        merge.size = LIST_HEADER_BYTES + merge.count * entry_sizes[kind];
    return merge;
}

void plan_lists(struct program *program)
{
    uint64_t size = 0;
    FOR_EACH(cls, program->rows) {
        for (enum list_kind kind = 0; kind < LIST_KINDS; kind++)
            (*cls)->merged_lists_size += measure(*cls, kind).size;
        size += (*cls)->merged_lists_size;
    }
    reserve_area(program, &program->next_merged_list, "objrt_link_merged_lists",
                 "lists merged with categories", AREA_RODATA, size);
}

/* Returns where the list lies, having written the header if it is a new one. */
static addr32_t place(struct program *program, struct merge merge, enum list_kind kind)
{
    if (merge.size == 0)
        return merge.sole_source;
    addr32_t address = program->next_merged_list;
    program->next_merged_list += (addr32_t)merge.size;
    uint64_t header = kind == PROTOCOLS ? merge.count : merge.count << 32 | entry_sizes[kind];
    IMAGE_WRITE(program->image, address, header);
    return address;
}

static addr32_t write_copied_list(struct program *program, const struct class *cls,
                                  enum list_kind kind)
{
    struct merge merge = measure(cls, kind);
    addr32_t address = place(program, merge, kind);
    uint64_t to = address + LIST_HEADER_BYTES;
    for (size_t i = cls->parts.count; merge.size > 0 && i-- > 0;) {
        struct list list = cls->parts.items[i]->lists[kind];
        size_t size = list.count * entry_sizes[kind];
        if (size > 0)
            image_write(
                program->image, to,
                image_bytes(program->image, list.address + LIST_HEADER_BYTES, size, "a list"),
                size);
        to += size;
    }
    return address;
}

static method_t method_record(const struct method *method, uint32_t index)
{
    return (method_t){.name = selector_bits(method->selector),
                      .types = method->types,
                      .imp = method->owner ? method->imp : 0,
                      .owner = method->owner ? method->owner->address : 0,
                      .index = index,
                      .is_overridden = method->is_overridden,
                      .has_fast_path = method->has_fast_path};
}

static addr32_t method_address(addr32_t list, uint32_t index)
{
    return list + LIST_HEADER_BYTES + index * (addr32_t)sizeof(method_t);
}

static int by_name_then_index(const void *left, const void *right)
{
    const method_t *a = left, *b = right;
    return a->name != b->name ? COMPARE(a->name, b->name) : COMPARE(a->index, b->index);
}

static bool is_named(const struct program *program, const method_t *record, const char *name)
{
    const struct selector *selector = selector_named(program, name);
    return selector && record->name == selector_bits(selector);
}

static void write_methods(struct program *program, struct class *cls)
{
    cls->ro.methods = place(program, measure(cls, METHODS), METHODS);
    VECTOR(method_t) records = {0};
    for (size_t i = cls->parts.count; i-- > 0;)
        FOR_EACH(method, cls->parts.items[i]->methods)
            APPEND(records, method_record(method, (uint32_t)records.count));
    SORT(records, by_name_then_index);
    /* Backwards, so that the first of equal names is the one remembered. */
    for (uint32_t i = (uint32_t)records.count; i-- > 0;) {
        method_t *record = &records.items[i];
        addr32_t address = method_address(cls->ro.methods, i);
        record->index = i;
        IMAGE_WRITE(program->image, address, *record);
        if (is_named(program, record, ".cxx_construct"))
            cls->ro.cxx_construct = address;
        if (is_named(program, record, ".cxx_destruct"))
            cls->ro.cxx_destruct = address;
    }
}

/* A protocol's methods keep their order, which its extended types follow. */
static void write_protocol_methods(const struct program *program, const struct contents *contents)
{
    for (uint32_t i = 0; i < contents->methods.count; i++) {
        method_t record = method_record(&contents->methods.items[i], i);
        IMAGE_WRITE(program->image, method_address(contents->lists[METHODS].address, i), record);
    }
}

static void write_protocols(const struct program *program)
{
    const struct class *protocol_class = class_in_record(program, RECORD_protocol_class);
    FOR_EACH(protocol, program->protocols) {
        if (!protocol_class)
            refuse("%s lacks the class of protocols; link it with the libobjrt.a that came with "
                   "this objrt-link",
                   program->image->name);
        uint64_t isa = protocol_class->address;
        IMAGE_WRITE(program->image, protocol->address + offsetof(protocol_t, isa), isa);
        for (size_t i = 0; i < COUNT_OF(protocol->method_lists); i++)
            write_protocol_methods(program, &protocol->method_lists[i]);
    }
}

void write_lists(struct program *program)
{
    FOR_EACH(cls, program->rows) {
        write_methods(program, *cls);
        (*cls)->ro.properties = write_copied_list(program, *cls, PROPERTIES);
        (*cls)->ro.protocols = write_copied_list(program, *cls, PROTOCOLS);
    }
    write_protocols(program);
    FOR_EACH(reference, program->references) {
        selector_bits_t bits = selector_bits(reference->selector);
        IMAGE_WRITE(program->image, reference->address, bits);
    }
}
