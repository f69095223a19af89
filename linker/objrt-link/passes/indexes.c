/*
 * indexes.c: makes the hash tables that find selectors, classes and protocols by name.
 *
 * Assumes that all code which reads an index says so with OBJRT_CAN. The others are left out.
 */
#include "passes/passes.h"

static void plan_index(struct program *program, name_index_t *index, size_t count,
                       const char *symbol, const char *feature)
{
    index->capacity = (uint32_t)(2 * count + 1);
    reserve_area(
        program, &index->entries,
        (struct area){symbol, feature, AREA_RODATA, index->capacity * sizeof(name_entry_t)});
}

void plan_indexes(struct program *program)
{
    struct objrt_image *descriptor = &program->descriptor;
    if (program->can.make_selectors)
        plan_index(program, &descriptor->selector_index, program->selectors.count,
                   "objrt_link_selector_index", "selector names index");
    if (program->can.find_classes)
        plan_index(program, &descriptor->class_index, program->classes.count,
                   "objrt_link_class_index", "class names index");
    if (program->can.find_protocols)
        plan_index(program, &descriptor->protocol_index, program->protocols.count,
                   "objrt_link_protocol_index", "protocol names index");
}

/* Of equal names, a search meets the one inserted first. */
static void insert(name_entry_t *entries, name_index_t index, const char *name, uint32_t value,
                   addr32_t name_address)
{
    if (index.capacity == 0)
        return;
    uint32_t position = name_index_start(name_hash(name), index.capacity);
    while (entries[position].name)
        position = (position + 1) % index.capacity;
    entries[position] = (name_entry_t){value, name_address, (uint32_t)strlen(name)};
}

static void write_index(struct image *image, const name_entry_t *entries, name_index_t index)
{
    if (index.capacity > 0)
        image_write(image, index.entries, entries, index.capacity * sizeof *entries);
}

void write_indexes(struct program *program)
{
    name_index_t index = program->descriptor.selector_index;
    name_entry_t *entries = allocate(index.capacity, sizeof *entries);
    FOR_EACH(item, program->selectors)
        insert(entries, index, (*item)->name, (*item)->offset, (*item)->name_address);
    write_index(program->image, entries, index);

    index = program->descriptor.class_index;
    entries = allocate(index.capacity, sizeof *entries);
    FOR_EACH(cls, program->classes)
        insert(entries, index, (*cls)->name, (*cls)->address, (*cls)->ro.name);
    write_index(program->image, entries, index);

    index = program->descriptor.protocol_index;
    entries = allocate(index.capacity, sizeof *entries);
    FOR_EACH(protocol, program->protocols)
        insert(entries, index, protocol->name, protocol->address, protocol->name_address);
    write_index(program->image, entries, index);
}
