/*
 * areas.c: collects the room that the passes ask for, and finds it once the linker has placed it.
 */
#include <assert.h>
#include <string.h>

#include "model/program.h"

void reserve_area(struct program *program, addr32_t *address, const char *symbol,
                  const char *feature, enum area_section section, uint64_t size)
{
    struct reservation *reservation = &program->reservation;
    assert(reservation->count < MAX_AREAS);
    if (size > 0)
        reservation->items[reservation->count++] =
            (struct area){symbol, feature, section, size, address};
}

void locate_areas(struct program *program)
{
    const struct image *image = program->image;
    FOR_EACH(area, program->reservation) {
        const struct symbol *symbol = image_symbol(image, area->symbol);
        if (!symbol || symbol->size != area->size || !image_section_at(image, symbol->address))
            refuse("%s: the link left no room for %s; the linker script must place .text.*, "
                   ".rodata.*, .data.* and .bss.* from every file",
                   image->name, area->symbol);
        image_narrow(image, symbol->address + area->size, area->symbol);
        if (area->section != AREA_BSS)
            memset(image_bytes(image, symbol->address, area->size, area->symbol), 0, area->size);
        if (area->address)
            *area->address = (addr32_t)symbol->address;
    }
}
