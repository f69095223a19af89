/*
 * classes.c: writes class objects, their read-only descriptions and their nodes, ready for use.
 */
#include <stdlib.h>
#include <string.h>

#include "output/output.h"
#include "program/clang_records.h"

static int by_value(const void *left, const void *right)
{
    return COMPARE(*(const uint64_t *)left, *(const uint64_t *)right);
}

/* Makes a dropped class look like the missing one it descends from: references to it are Nil. */
static void clear_references_to_dropped(const struct output *output)
{
    const struct program *program = output->program;
    VECTOR(uint64_t) dropped = {0};
    FOR_EACH(cls, program->dropped)
        APPEND(dropped, (*cls)->address);
    if (dropped.count == 0)
        return;
    SORT(dropped, by_value);
    /* Up to the ivar offsets, the fragment's section holds only pointers and small numbers. */
    uint64_t word;
    for (uint64_t address = program->metadata.start;
         address + sizeof word <= program->fixed_ivars.start; address += sizeof word) {
        image_read(output->image, address, &word, sizeof word, "a class reference");
        if (bsearch(&word, dropped.items, dropped.count, sizeof word, by_value))
            image_write(output->image, address, &(uint64_t){0}, sizeof word);
    }
}

static addr32_t node_address(const struct output *output, const struct class *cls)
{
    if (!cls || !output->plan->changes_methods)
        return 0;
    return output->areas[AREA_NODES] + (cls->row - 1) * (addr32_t)sizeof(class_node_t);
}

/* `next_barrier` is the first row from the class's own that has barriers. */
static void write_node(const struct output *output, const struct class *cls, uint32_t next_barrier)
{
    class_node_t node = {
        .first_subclass = node_address(output, cls->first_subclass),
        .next_sibling = node_address(output, cls->next_sibling),
        .own_row = cls->ro.own_row,
        .flags = (cls->ro.methods ? NODE_HAS_METHODS : 0) |
                 (cls->flags & CLASS_ROW_HAS_BARRIERS ? NODE_HAS_BARRIERS : 0) |
                 (cls->ro.own_row ? 0 : NODE_HAS_NO_ROW),
        .cls = cls->address,
        .plain_rows = cls->ro.own_row && next_barrier >= cls->end_row ? cls->end_row - cls->row : 0,
    };
    image_write(output->image, cls->ro.node, &node, sizeof node);
}

static void write_class(const struct output *output, struct class *cls)
{
    cls->ro.self = cls->address;
    cls->ro.instance_class = is_metaclass(cls) ? cls->pair->address : cls->address;
    bool has_row = cls->row < output->plan->table.row_count;
    cls->ro.own_row = has_row ? output->table + cls->row * SLOT_BYTES : 0;
    cls->ro.node = node_address(output, cls);
    uint8_t ro[sizeof(struct clang_ro)] = {0};
    memcpy(ro, &cls->ro, sizeof cls->ro);
    image_write(output->image, cls->ro_address, ro, sizeof ro);

    struct objc_class object = {
        .isa = (is_metaclass(cls) ? cls->root : cls)->pair->address,
        .superclass = cls->superclass ? cls->superclass->address : 0,
        .row = output->table,
        .cache = runtime_address(output, "_objc_empty_cache"),
        .count_floor = COUNT_FLOOR_CLOSED,
        .bits = cls->ro_address,
        .flags = cls->flags,
    };
    image_write(output->image, cls->address, &object, sizeof object);

    FOR_EACH(ivar, cls->ivars)
        image_write(output->image, ivar->offset_address, &ivar->offset, sizeof ivar->offset);
}

void write_classes(const struct output *output)
{
    clear_references_to_dropped(output);
    addr32_t next_list = output->areas[AREA_MERGED_LISTS];
    FOR_EACH(cls, output->program->rows) {
        write_class_lists(output, *cls, &next_list);
        write_class(output, *cls);
    }
    uint32_t next_barrier = UINT32_MAX;
    for (size_t i = output->program->rows.count; output->plan->changes_methods && i-- > 0;) {
        const struct class *cls = output->program->rows.items[i];
        if (cls->flags & CLASS_ROW_HAS_BARRIERS)
            next_barrier = cls->row;
        write_node(output, cls, next_barrier);
    }
}
