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

#endif
