/*
 * eh_frame.h: reads and makes unwind records.
 *
 * A function's record is an FDE, which points to a CIE that holds what many functions share.
 * .eh_frame_hdr is an index of the FDEs by address.
 */
#pragma once

#include "elf/image.h"

struct fde_header {
    uint32_t length; /* of all that follows this field */
    uint32_t distance_to_cie, code_start, code_size;
};

struct fde {
    uint64_t address;
    struct fde_header header;
    struct bytes rest; /* the augmentation data and the instructions */
};

/* A CIE and an FDE for code that leaves the stack alone and keeps its return address in x30. */
struct leaf_records {
    uint32_t cie_length, cie_id;
    uint8_t cie[16];
    struct fde_header fde;
    uint8_t no_instructions[8];
};

/* Their code_start needs a relocation. */
struct leaf_records eh_frame_leaf_records(uint32_t code_size);

/* The address of .eh_frame_hdr, or 0. */
addr32_t eh_frame_index(const struct image *image);

/* Returns false if the index has no FDE that starts at this code. */
bool eh_frame_find(const struct image *image, uint64_t index, uint64_t code, struct fde *fde);
