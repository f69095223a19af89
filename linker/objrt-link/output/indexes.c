/*
 * indexes.c: writes the hash tables that find selectors, classes and protocols by name.
 */
#include "output/output.h"

struct index {
    name_index_t place; /* the capacity is 0 if the image leaves this index out */
    name_entry_t *entries;
};

uint64_t name_index_size(size_t count) { return (2 * count + 1) * sizeof(name_entry_t); }

static struct index start_index(const struct output *output, enum area area)
{
    uint64_t capacity = output->plan->needs.reservation.sizes[area] / sizeof(name_entry_t);
    return (struct index){{output->areas[area], (uint32_t)capacity},
                          allocate(capacity, sizeof(name_entry_t))};
}

/* Of equal names, a search meets the one inserted first. */
static void insert(const struct index *index, const char *name, uint32_t value, addr32_t address)
{
    name_entry_t entry = {value, address, (uint32_t)strlen(name)};
    uint32_t capacity = index->place.capacity;
    if (capacity == 0)
        return;
    uint32_t position = name_index_start(name_hash(name), capacity);
    while (index->entries[position].name)
        position = (position + 1) % capacity;
    index->entries[position] = entry;
}

static name_index_t write_index(const struct output *output, const struct index *index)
{
    if (index->place.capacity > 0)
        image_write(output->image, index->place.entries, index->entries,
                    index->place.capacity * sizeof(name_entry_t));
    return index->place;
}

void write_indexes(const struct output *output, struct objrt_image *descriptor)
{
    const struct program *program = output->program;
    struct index index = start_index(output, AREA_SELECTOR_INDEX);
    FOR_EACH(item, program->selectors)
        insert(&index, (*item)->name, (*item)->offset, (*item)->name_address);
    descriptor->selector_index = write_index(output, &index);

    index = start_index(output, AREA_CLASS_INDEX);
    FOR_EACH(cls, program->classes)
        insert(&index, (*cls)->name, (*cls)->address, (*cls)->ro.name);
    descriptor->class_index = write_index(output, &index);

    index = start_index(output, AREA_PROTOCOL_INDEX);
    FOR_EACH(protocol, program->protocols)
        insert(&index, protocol->name, protocol->address, protocol->name_address);
    descriptor->protocol_index = write_index(output, &index);
}
