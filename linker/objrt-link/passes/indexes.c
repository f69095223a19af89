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
    reserve_area(program, &index->entries, symbol, feature, AREA_RODATA,
                 index->capacity * sizeof(name_entry_t));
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

/* Of equal names, a search meets the one inserted first. An index that was left out has no room. */
static void insert(struct image *image, name_index_t index, const char *name, uint32_t value,
                   addr32_t name_address)
{
    name_entry_t entry = {value, name_address, (uint32_t)strlen(name)}, taken;
    uint64_t start = name_index_start(name_hash(name), index.capacity);
    for (uint64_t i = start; i < start + index.capacity; i++) {
        uint64_t address = index.entries + i % index.capacity * sizeof entry;
        IMAGE_READ(image, address, taken, "an index");
        if (!taken.name) {
            IMAGE_WRITE(image, address, entry);
            return;
        }
    }
}

void write_indexes(struct program *program)
{
    struct image *image = program->image;
    const struct objrt_image *descriptor = &program->descriptor;
    FOR_EACH(item, program->selectors)
        insert(image, descriptor->selector_index, (*item)->name, (*item)->offset,
               (*item)->name_address);
    FOR_EACH(cls, program->classes)
        insert(image, descriptor->class_index, (*cls)->name, (*cls)->address, (*cls)->ro.name);
    FOR_EACH(item, program->protocols)
        insert(image, descriptor->protocol_index, item->name, item->address, item->name_address);
}
