/*
 * reservation.h: the room that objrt-link asks the linker for, as a generated object file.
 *
 * The linker places every byte, and so reports a full region. objrt-link fills the room afterwards.
 */
#pragma once

#include "support/files.h"

enum area_section { AREA_TEXT = 1, AREA_RODATA, AREA_DATA, AREA_BSS };

/* Room for one thing that objrt-link makes. The names are constants, so that it outlives a job. */
struct area {
    const char *symbol;
    const char *feature; /* its row in the report */
    enum area_section section;
    uint64_t size;
    uint32_t
        *address; /* where to store its address, in the model that asked for the area; or NULL */
};

enum { MAX_AREAS = 32 };

/* Areas in one section follow each other in this order. The first is the descriptor. */
struct reservation {
    struct area items[MAX_AREAS];
    size_t count;
};

/* Fills the descriptor until it is written, so that even a stripped image shows it uses objrt. */
#define DESCRIPTOR_PLACEHOLDER "objrt-link has yet to finish this image"

/* What every image needs, and so what the first link reserves: only the descriptor. */
struct reservation least_reservation(void);

bool reservation_equals(const struct reservation *a, const struct reservation *b);

/* Writes an archive, so that a program which never names the descriptor takes nothing from it. */
void reservation_write_archive(const struct reservation *reservation, const char *path);
