/* loader.c: the receiving half of protocol.h. It runs with the MMU off and no C library. */
#include "board/board.h"
#include "boot/arm64.h"
#include "boot/loader/protocol.h"

/* The RAM filled so far, and the checksum of what it holds. */
struct upload {
    uint32_t size;
    uint32_t checksum;
};

/* Returns -1 after a silence. */
static int receive_byte(void)
{
    uint64_t deadline = deadline_in_ms(LOADER_SILENCE_MS);
    int byte;
    do
        byte = board_console_get();
    while (byte < 0 && !deadline_passed(deadline));
    return byte;
}

static void send_bytes(const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        while (!board_console_put(((const uint8_t *)bytes)[i])) {
        }
    board_console_drain();
}

static void send_word(uint32_t word) { send_bytes(&word, sizeof word); }

/* Waits for a packet to begin. Returns false if it is damaged or cut short. */
static bool receive_packet(struct loader_packet *packet)
{
    for (size_t size = 0; size < sizeof *packet;) {
        int byte = receive_byte();
        if (byte >= 0)
            ((uint8_t *)packet)[size++] = (uint8_t)byte;
        else if (size > 0)
            return false;
    }
    return packet->magic == LOADER_MAGIC && packet->checksum == loader_packet_checksum(packet);
}

static void ask_again(void)
{
    while (receive_byte() >= 0) {
    }
    send_word(LOADER_AGAIN);
}

/* Returns whether the image is now complete and correct up to the end of this packet. */
static bool store_packet(struct upload *upload, const struct loader_packet *packet, uint8_t *image)
{
    if (packet->image_size > LOADER_IMAGE_LIMIT || packet->offset >= packet->image_size)
        return false;
    if (packet->offset == 0)
        upload->size = upload->checksum = 0;
    uint32_t length = loader_packet_length(packet);
    /* Any other packet is a repeat after a lost answer, or is left from an earlier upload. */
    if (packet->offset == upload->size) {
        for (uint32_t i = 0; i < length; i++)
            image[packet->offset + i] = packet->data[i];
        upload->checksum = loader_checksum(upload->checksum, image + packet->offset, length);
        upload->size += length;
    }
    return upload->size == packet->offset + length && upload->checksum == packet->image_checksum;
}

/* Called by start.S. Returns once `image` holds a complete and correct upload. */
void loader_receive_image(uint8_t *image)
{
    static const char greeting[] = "objrt loader: waiting for objrt-run --serial\r\n";
    board_init();
    send_bytes(greeting, sizeof greeting - 1);
    ask_again();

    struct upload upload = {0, 0};
    struct loader_packet packet;
    for (bool light = false;; light = !light) {
        if (!receive_packet(&packet) || !store_packet(&upload, &packet, image)) {
            ask_again();
            continue;
        }
        board_led(light);
        send_word(packet.checksum);
        if (upload.size == packet.image_size)
            return;
    }
}
