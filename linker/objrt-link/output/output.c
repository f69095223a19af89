/*
 * output.c: finds the reserved areas, has each filled, and describes them to the runtime.
 */
#include "output/output.h"

#include <string.h>

#include "program/mistakes.h"

addr32_t runtime_address(const struct output *output, const char *symbol)
{
    const struct symbol *found = image_symbol(output->image, symbol);
    if (!found)
        refuse("%s lacks %s; link it with the libobjrt.a that came with this objrt-link",
               output->image->name, symbol);
    return image_narrow(output->image, found->address, symbol);
}

static addr32_t find_area(const struct output *output, enum area area)
{
    const struct image *image = output->image;
    uint64_t size = output->plan->needs.reservation.sizes[area];
    if (size == 0)
        return 0;
    const char *name = area_symbol(area);
    const struct symbol *symbol = image_symbol(image, name);
    if (!symbol || symbol->size != size || !image_section_at(image, symbol->address))
        refuse("%s: the link left no room for %s; the linker script must place .text.*, .rodata.*, "
               ".data.* and .bss.* from every file",
               image->name, name);
    image_narrow(image, symbol->address + size, name);
    if (area != AREA_BLOCK_SLOTS)
        memset(image_bytes(image, symbol->address, size, name), 0, size);
    return (addr32_t)symbol->address;
}

static void write_class_and_load_lists(const struct output *output)
{
    addr32_t next = output->areas[AREA_CLASS_LIST];
    FOR_EACH(cls, output->program->classes) {
        image_write(output->image, next, &(*cls)->address, sizeof(addr32_t));
        next += sizeof(addr32_t);
    }
    next = output->areas[AREA_LOAD_LIST];
    FOR_EACH(method, output->program->loads) {
        load_t load = {(*method)->owner->pair->address, (*method)->imp};
        image_write(output->image, next, &load, sizeof load);
        next += sizeof load;
    }
}

static addr32_t find_empty_initialize(const struct program *program)
{
    const struct class *root = program->nsobject;
    const struct method *method =
        root ? find_method(root->pair->parts.items[0], selector_named(program, "initialize"))
             : NULL;
    return method ? method->imp : 0;
}

static void write_descriptor(const struct output *output)
{
    const struct program *program = output->program;
    const struct table *table = &output->plan->table;
    const uint64_t *sizes = output->plan->needs.reservation.sizes;
    const addr32_t *areas = output->areas;
    enum area last_stubs = AREA_THUNKS;
    while (sizes[last_stubs] == 0)
        last_stubs--;
    uint32_t linked_rows = 1 + (uint32_t)program->rows.count;

    struct objrt_image descriptor = {
        .stubs = areas[AREA_ABSENT_STUB],
        .stubs_size = areas[last_stubs] + (uint32_t)sizes[last_stubs] - areas[AREA_ABSENT_STUB],
        .table = output->table,
        .whole_start = table->whole_start,
        .whole_count = (uint32_t)table->whole.count,
        .column_bytes = table->row_count * SLOT_BYTES,
        .first_spare_row =
            table->row_count > linked_rows ? output->table + linked_rows * SLOT_BYTES : 0,
        .classes = areas[AREA_CLASS_LIST],
        .class_count = (uint32_t)program->classes.count,
        .loads = areas[AREA_LOAD_LIST],
        .load_count = (uint32_t)program->loads.count,
        .empty_initialize = find_empty_initialize(program),
        .block_trampolines = areas[AREA_BLOCK_TRAMPOLINES],
        .block_slots = areas[AREA_BLOCK_SLOTS],
        .block_imp_count = (uint32_t)(sizes[AREA_BLOCK_TRAMPOLINES] / BLOCK_TRAMPOLINE_BYTES),
        .eh_frame_hdr = find_eh_frame_hdr(output->image),
    };
    write_indexes(output, &descriptor);
    image_write(output->image, areas[AREA_DESCRIPTOR], &descriptor, sizeof descriptor);
}

void finish_image(const struct plan *plan)
{
    struct output output = {.plan = plan, .program = plan->program, .image = plan->program->image};
    for (enum area area = 0; area < AREA_COUNT; area++)
        output.areas[area] = find_area(&output, area);
    output.table = output.areas[plan->changes_methods ? AREA_RAM_TABLE : AREA_FLASH_TABLE];

    write_struct_table(&plan->structs, output.image, output.areas[AREA_STRUCT_TABLE]);
    write_classes(&output);
    write_protocols(&output);
    FOR_EACH(reference, plan->program->references) {
        selector_bits_t bits = selector_bits(reference->selector);
        image_write(output.image, reference->address, &bits, sizeof bits);
    }
    write_class_and_load_lists(&output);
    write_dispatch(&output);
    write_block_trampolines(&output);
    write_descriptor(&output);
    end_unwinding_at_entry(output.image);
}
