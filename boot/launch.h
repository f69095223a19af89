/* launch.h: the part of the image header that whoever launches the image may fill in. */
#ifndef BOOT_LAUNCH_H
#define BOOT_LAUNCH_H

#include <stdint.h>

#define BOOT_LAUNCH_MAGIC "objrtrun"

enum { BOOT_LAUNCH_OFFSET = 64, BOOT_ARGUMENTS_LIMIT = 16384 };

struct boot_launch {
    char magic[8];
    uint32_t arguments_offset;
    uint32_t arguments_size; /* of the NUL-terminated strings at boot_arguments */
    uint64_t token;          /* if not 0, a program is listening for records that carry it */
    uint32_t flags;
};

enum { BOOT_RESET_AT_EXIT = 1 << 0 };

/*
 * Random bytes for this run follow, or zeros. The header has always had a page to itself, so a
 * launcher may write them into any image.
 */
enum { BOOT_SEED_OFFSET = 96, BOOT_SEED_WORDS = 8 };

_Static_assert(BOOT_LAUNCH_OFFSET + sizeof(struct boot_launch) == BOOT_SEED_OFFSET,
               "start.S puts the seed straight after the block");

#endif
