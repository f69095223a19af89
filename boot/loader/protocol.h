/*
 * protocol.h: how objrt-run sends an image to the serial loader. Numbers are little-endian.
 *
 * This is version 1, which cards already in use depend on.
 *
 * The image goes in packets, in order. The loader answers a good packet with its checksum. After
 * anything else it waits for silence and sends LOADER_AGAIN, as it does when it starts. The sender
 * repeats a packet then, or if no answer comes. The last packet is good only if the whole image's
 * checksum matches, and once it has been answered the loader enters the image.
 */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    LOADER_MAGIC = 0x31646C1E, /* "\x1eld1" */
    LOADER_AGAIN = 0x0A0D3F1E, /* "\x1e?\r\n" */
    LOADER_PACKET_DATA = 4096,
    LOADER_IMAGE_LIMIT = 64 << 20,
    LOADER_SILENCE_MS = 250,
    /* A packet takes 360 ms at 115200 baud, and several times that in QEMU on a busy host. */
    LOADER_REPEAT_MS = 5000,
};

struct loader_packet {
    uint32_t magic;
    uint32_t image_size;
    uint32_t offset;
    /* Of the image from its start to the end of this packet's part. */
    uint32_t image_checksum;
    uint8_t data[LOADER_PACKET_DATA];
    /* Of the fields above. */
    uint32_t checksum;
};

_Static_assert(offsetof(struct loader_packet, image_size) == 4 &&
                   offsetof(struct loader_packet, offset) == 8 &&
                   offsetof(struct loader_packet, image_checksum) == 12 &&
                   offsetof(struct loader_packet, data) == 16 &&
                   offsetof(struct loader_packet, checksum) == 4112 &&
                   sizeof(struct loader_packet) == 4116,
               "version 1 puts these bytes on the wire");

/* Extends the CRC-32 `checksum`, which starts as 0, over more bytes. */
static inline uint32_t loader_checksum(uint32_t checksum, const void *bytes, size_t size)
{
    checksum = ~checksum;
    for (size_t i = 0; i < size; i++) {
        checksum ^= ((const uint8_t *)bytes)[i];
        for (int bit = 0; bit < 8; bit++)
            checksum = checksum >> 1 ^ (checksum & 1 ? 0xEDB88320 : 0);
    }
    return ~checksum;
}

static inline uint32_t loader_packet_checksum(const struct loader_packet *packet)
{
    return loader_checksum(0, packet, offsetof(struct loader_packet, checksum));
}

/* How many bytes of `data` belong to the image. */
static inline uint32_t loader_packet_length(const struct loader_packet *packet)
{
    uint32_t rest = packet->image_size - packet->offset;
    return rest < LOADER_PACKET_DATA ? rest : LOADER_PACKET_DATA;
}
