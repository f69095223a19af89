/*
 * eh_frame.c: reads and makes unwind records.
 */
#include "elf/eh_frame.h"

#include <string.h>

/* .eh_frame_hdr, in the one encoding that both linkers write. Addresses are relative to it. */
struct index_header {
    uint8_t version, pointer_encoding, count_encoding, entry_encoding;
    uint32_t records, count;
};
struct index_entry {
    int32_t code, record;
};
enum { ENCODING_UNSIGNED_32 = 0x03, ENCODING_RELATIVE_32 = 0x3b };

struct leaf_records eh_frame_leaf_records(uint32_t code_size)
{
    const uint32_t distance_to_cie = offsetof(struct leaf_records, fde.distance_to_cie);
    return (struct leaf_records){
        .cie_length = offsetof(struct leaf_records, fde) - sizeof(uint32_t),
        .cie = {1, 'z', 'R', 0, /* version; the augmentation gives an address encoding */
                4, 0x78, 30,    /* code and data alignments of 4 and -8; x30 */
                1, 0x1b,        /* addresses are 32-bit and relative */
                0x0c, 31, 0},   /* the frame starts at sp */
        .fde = {(uint32_t)sizeof(struct leaf_records) - distance_to_cie, distance_to_cie, 0,
                code_size},
    };
}

addr32_t eh_frame_index(const struct image *image)
{
    FOR_EACH(section, image->sections) {
        if (strcmp(section->name, ".eh_frame_hdr") == 0)
            return image_narrow(image, section->address, section->name);
    }
    /* GNU ld leaves this where a script has put the header inside another section. */
    const struct symbol *symbol = image_symbol(image, "__GNU_EH_FRAME_HDR");
    return symbol ? image_narrow(image, symbol->address, symbol->name) : 0;
}

static struct fde read_fde(const struct image *image, uint64_t address)
{
    struct fde fde = {.address = address};
    IMAGE_READ(image, address, fde.header, "an unwind record");
    uint64_t size = sizeof fde.header.length + fde.header.length;
    fde.rest = (struct bytes){image_bytes(image, address, size, "an unwind record"), size};
    skip_bytes(&fde.rest, size < sizeof fde.header ? size : sizeof fde.header);
    return fde;
}

bool eh_frame_find(const struct image *image, uint64_t index, uint64_t code, struct fde *fde)
{
    struct index_header header;
    IMAGE_READ(image, index, header, "the unwind index");
    if (header.count_encoding != ENCODING_UNSIGNED_32 ||
        header.entry_encoding != ENCODING_RELATIVE_32)
        return false;
    for (uint64_t i = 0; i < header.count; i++) {
        struct index_entry entry;
        IMAGE_READ(image, index + sizeof header + i * sizeof entry, entry, "the unwind index");
        if (index + entry.code == code) {
            *fde = read_fde(image, index + entry.record);
            return true;
        }
    }
    return false;
}
