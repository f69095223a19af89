/*
 * unwinding.c: ends the chain of frames at the entry point.
 *
 * A start-up routine with no prologue, such as picolibc's, has an empty unwind record. That says it
 * returns to x30, which points back into the routine, so a search for a handler would never end.
 */
#include <string.h>

#include "output/output.h"
#include "program/mistakes.h"

/* .eh_frame_hdr, in the one encoding that both linkers write. Addresses are relative to it. */
struct index_header {
    uint8_t version, pointer_encoding, count_encoding, entry_encoding;
    uint32_t records, count;
};
struct index_entry {
    int32_t code, record;
};
enum { ENCODING_UNSIGNED_32 = 0x03, ENCODING_RELATIVE_32 = 0x3b };

struct record_header {
    uint32_t length; /* of all that follows this field */
    uint32_t distance_to_cie, code_start, code_size;
};

static void disable_if_empty(struct image *image, uint64_t address)
{
    struct record_header header;
    image_read(image, address, &header, sizeof header, "an unwind record");
    uint64_t size = sizeof header.length + header.length;
    const uint8_t *bytes = image_bytes(image, address, size, "an unwind record");
    for (uint64_t i = sizeof header; i < size; i++)
        if (bytes[i] != 0)
            return;
    header.code_size = 0;
    image_write(image, address, &header, sizeof header);
}

void end_unwinding_at_entry(struct image *image)
{
    uint64_t index = find_eh_frame_hdr(image);
    if (!image_symbol(image, "objrt_personality"))
        return;
    struct index_header header;
    image_read(image, index, &header, sizeof header, "the unwind index");
    if (header.count_encoding != ENCODING_UNSIGNED_32 ||
        header.entry_encoding != ENCODING_RELATIVE_32)
        return;

    Elf64_Ehdr file;
    memcpy(&file, image->file.data, sizeof file);
    for (uint64_t i = 0; i < header.count; i++) {
        struct index_entry entry;
        image_read(image, index + sizeof header + i * sizeof entry, &entry, sizeof entry,
                   "the unwind index");
        if (index + entry.code == file.e_entry)
            disable_if_empty(image, index + entry.record);
    }
}
