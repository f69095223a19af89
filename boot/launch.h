/*
 * launch.h: what an image and its launcher, such as objrt-run, agree on. This is version 1, which
 * images and launchers already in use depend on: none of its numbers may change.
 *
 * The launcher may fill in the launch block, which is part of the image's header. The image answers
 * with records on its console.
 */
#pragma once

#define BOOT_LAUNCH_OFFSET 64 /* from the start of the image */
#define BOOT_LAUNCH_MAGIC "objrtrun"
#define BOOT_ARGUMENTS_LIMIT 16384

/* Offsets within the block. */
#define LAUNCH_ARGUMENTS_OFFSET 8
#define LAUNCH_ARGUMENTS_SIZE 12
#define LAUNCH_TOKEN 16
#define LAUNCH_FLAGS 24

/*
 * Random bytes for this run follow the block, or zeros. The header has a page to itself, so a
 * launcher may write them into any image.
 */
#define BOOT_SEED_OFFSET 96
#define BOOT_SEED_WORDS 8

/*
 * A record is one line: its prefix and the token in hexadecimal. The exit record adds a space and
 * the status in decimal.
 */
#define BOOT_START_RECORD "\036objrt-start "
#define BOOT_EXIT_RECORD "\036objrt-exit "
#define BOOT_TOKEN_DIGITS 16

/* On the console, this byte (Ctrl-D) ends standard input. */
#define BOOT_END_OF_INPUT 0x04

#ifndef __ASSEMBLER__
#include <stddef.h>
#include <stdint.h>

struct boot_launch {
    char magic[sizeof BOOT_LAUNCH_MAGIC - 1];
    uint32_t arguments_offset; /* from the start of the image */
    uint32_t arguments_size;   /* of the NUL-terminated strings there */
    uint64_t token;            /* if not 0, the launcher is listening for records that carry it */
    uint32_t flags;
};

enum { BOOT_RESET_AT_EXIT = 1 << 0 };

_Static_assert(offsetof(struct boot_launch, magic) == 0 &&
                   offsetof(struct boot_launch, arguments_offset) == LAUNCH_ARGUMENTS_OFFSET &&
                   offsetof(struct boot_launch, arguments_size) == LAUNCH_ARGUMENTS_SIZE &&
                   offsetof(struct boot_launch, token) == LAUNCH_TOKEN &&
                   offsetof(struct boot_launch, flags) == LAUNCH_FLAGS,
               "start.S lays the launch block out with these offsets");
_Static_assert(BOOT_LAUNCH_OFFSET + sizeof(struct boot_launch) == BOOT_SEED_OFFSET,
               "the seed comes straight after the launch block");
#endif
