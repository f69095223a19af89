/* serial.c: the sending half of the loader's protocol. */
#include "serial.h"

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <termios.h>
#include <unistd.h>

#include "boot/loader/protocol.h"
#include "deadline.h"
#include "status.h"
#include "timeout.h"

enum { ATTEMPTS = 8 };

static int open_line(const char *device)
{
    struct termios settings;
    int line = open(device, O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    if (line < 0)
        err(STATUS_NO_VERDICT, "%s", device);
    if (tcgetattr(line, &settings) != 0)
        errx(STATUS_NO_VERDICT, "%s is not a serial line", device);
    if (flock(line, LOCK_EX | LOCK_NB) != 0)
        errx(STATUS_NO_VERDICT, "%s is in use by another program", device);
    cfmakeraw(&settings);
    cfsetspeed(&settings, B115200);
    settings.c_cflag = (settings.c_cflag | CLOCAL | CREAD) & ~(CRTSCTS | CSTOPB);
    settings.c_iflag &= ~IXOFF;
    if (tcsetattr(line, TCSANOW, &settings) != 0 || tcflush(line, TCIOFLUSH) != 0)
        err(STATUS_NO_VERDICT, "%s", device);
    return line;
}

/* Sends the packet once, and returns whether the loader accepted it by the deadline. */
static bool exchange(int line, const char *device, const struct loader_packet *packet,
                     double deadline)
{
    double repeat = deadline_after(LOADER_REPEAT_MS / 1000.0);
    size_t sent = 0;
    uint32_t answer = ~packet->checksum;
    while (answer != packet->checksum && answer != LOADER_AGAIN) {
        int wait = milliseconds_until(repeat < deadline ? repeat : deadline);
        if (wait == 0)
            break;
        struct pollfd ready = {line, (short)(POLLIN | (sent < sizeof *packet ? POLLOUT : 0)), 0};
        poll(&ready, 1, wait);
        if (ready.revents & (POLLERR | POLLHUP))
            errx(STATUS_NO_VERDICT, "%s was disconnected", device);
        if (ready.revents & POLLOUT) {
            ssize_t count = write(line, (const char *)packet + sent, sizeof *packet - sent);
            if (count < 0 && errno != EAGAIN)
                err(STATUS_NO_VERDICT, "%s", device);
            sent += count > 0 ? count : 0;
        }
        /* One byte at a time: what follows the last answer is the program's. */
        uint8_t byte;
        if ((ready.revents & POLLIN) && read(line, &byte, 1) == 1)
            answer = answer >> 8 | (uint32_t)byte << 24;
    }
    return answer == packet->checksum;
}

static void send_first(int line, const char *device, const struct loader_packet *packet,
                       double patience)
{
    double deadline = deadline_after(patience);
    enforce_timeout(patience);
    for (int attempt = 1; !exchange(line, device, packet, deadline); attempt++) {
        if (milliseconds_until(deadline) == 0)
            errx(STATUS_TIMEOUT, "timed out: no loader answered on %s", device);
        if (attempt == 1)
            warnx("waiting for the loader on %s; reset the board if it runs a program", device);
    }
}

static void send_next(int line, const char *device, const struct loader_packet *packet,
                      double patience)
{
    for (int attempt = 1; !exchange(line, device, packet, INFINITY); attempt++) {
        enforce_timeout(patience);
        if (attempt == ATTEMPTS)
            errx(STATUS_NO_VERDICT, "the upload failed at byte %u; check the wiring",
                 packet->offset);
        warnx("the packet at byte %u was damaged or lost; sending it again", packet->offset);
        enforce_timeout(INFINITY);
    }
}

struct channel upload_image(const struct image *image, const char *device, double patience)
{
    if (strcmp(image->board, LOADER_BOARD) != 0)
        errx(STATUS_NO_VERDICT, "--serial needs an image built with --board=%s, not %s",
             LOADER_BOARD, image->board);
    if (image->size > LOADER_IMAGE_LIMIT)
        errx(STATUS_NO_VERDICT, "the image has %zu bytes; the loader takes at most %d", image->size,
             LOADER_IMAGE_LIMIT);

    int line = open_line(device);
    bool show_progress = isatty(STDERR_FILENO);
    struct loader_packet packet = {.magic = LOADER_MAGIC, .image_size = (uint32_t)image->size};
    for (; packet.offset < image->size; packet.offset += LOADER_PACKET_DATA) {
        uint32_t length = loader_packet_length(&packet);
        memcpy(packet.data, image->bytes + packet.offset, length);
        packet.image_checksum = loader_checksum(packet.image_checksum, packet.data, length);
        packet.checksum = loader_packet_checksum(&packet);
        if (packet.offset == 0)
            send_first(line, device, &packet, patience);
        else
            send_next(line, device, &packet, patience);
        /* The upload may take as long as it needs, but a message about it may not. */
        enforce_timeout(patience);
        if (show_progress)
            fprintf(stderr, "Sent %u of %zu bytes%c", packet.offset + length, image->size,
                    packet.offset + length < image->size ? '\r' : '\n');
        enforce_timeout(INFINITY);
    }
    return (struct channel){.from = line, .to = line};
}
