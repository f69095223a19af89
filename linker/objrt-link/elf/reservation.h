/*
 * reservation.h: the room that objrt-link asks the linker for, as a generated object file.
 *
 * The linker places every byte, and so reports a full region. objrt-link fills the room afterwards.
 */
#ifndef OBJRT_LINK_RESERVATION_H
#define OBJRT_LINK_RESERVATION_H

#include "support/files.h"

/* Areas in the same section follow each other in this order. */
enum area {
    AREA_ABSENT_STUB,
    AREA_MISS_STUB,
    AREA_GUARDS,
    AREA_THUNKS,
    AREA_BLOCK_TRAMPOLINES,
    AREA_DESCRIPTOR,
    AREA_CLASS_LIST,
    AREA_LOAD_LIST,
    AREA_MERGED_LISTS,
    AREA_SELECTOR_INDEX,
    AREA_CLASS_INDEX,
    AREA_PROTOCOL_INDEX,
    AREA_STRUCT_TABLE,
    AREA_FLASH_TABLE,
    AREA_RAM_TABLE,
    AREA_NODES,
    AREA_BLOCK_SLOTS,
    AREA_COUNT
};

struct reservation {
    uint64_t sizes[AREA_COUNT]; /* an empty area has no symbol */
};

/* Fills the descriptor until it is written, so that even a stripped image shows it uses objrt. */
#define DESCRIPTOR_PLACEHOLDER "objrt-link has yet to finish this image"

const char *area_symbol(enum area area);

/* Writes an archive, so that a program which never names the descriptor takes nothing from it. */
void reservation_write_archive(const struct reservation *reservation, const char *path);

#endif
