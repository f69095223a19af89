/* image_header.h: the header of an arm64 Linux image, which tells firmware where to load one. */
#pragma once
/* clang-format off */

#define IMAGE_4K_PAGES (1 << 1)

/* `load_offset` counts from the start of RAM, and `size` includes what the file does not store. */
.macro IMAGE_HEADER entry, load_offset, size
    b       \entry
    .long   0
    .quad   \load_offset
    .quad   \size
    .quad   IMAGE_4K_PAGES
    .quad   0, 0, 0
    .ascii  "ARM\x64"
    .long   0
.endm
