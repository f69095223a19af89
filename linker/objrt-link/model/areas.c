/*
 * areas.c: collects the room that the passes ask for, and finds it once the linker has placed it.
 */
#include <assert.h>
#include <string.h>

#include "model/program.h"

void reserve_area(struct program *program, addr32_t *address, struct area area)
{
    struct reservation *reservation = &program->reservation;
    assert(reservation->count < MAX_AREAS);
    if (area.size > 0) {
        program->area_addresses[reservation->count] = address;
        reservation->items[reservation->count++] = area;
    }
}

void locate_areas(struct program *program)
{
    const struct image *image = program->image;
    for (size_t i = 0; i < program->reservation.count; i++) {
        struct area area = program->reservation.items[i];
        const struct symbol *symbol = image_symbol(image, area.symbol);
        if (!symbol || symbol->size != area.size || !image_section_at(image, symbol->address))
            refuse("%s: the link left no room for %s; the linker script must place .text.*, "
                   ".rodata.*, .data.* and .bss.* from every file",
                   image->name, area.symbol);
        image_narrow(image, symbol->address + area.size, area.symbol);
        if (area.section != AREA_BSS)
            memset(image_bytes(image, symbol->address, area.size, area.symbol), 0, area.size);
        if (program->area_addresses[i])
            *program->area_addresses[i] = (addr32_t)symbol->address;
    }
}
