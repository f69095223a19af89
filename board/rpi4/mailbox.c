/* mailbox.c: the property channel of the VideoCore mailbox. */
#include "board/rpi4/mailbox.h"

#include "boot/boot.h"

#define UNCACHED_BUS_ALIAS 0xC0000000U
#define STATUS_FULL (1U << 31)
#define STATUS_EMPTY (1U << 30)
#define ANSWERED (1U << 31)

enum { READ = 0x00, READ_STATUS = 0x18, WRITE = 0x20, WRITE_STATUS = 0x38 };
enum { PROPERTY_CHANNEL = 8, ANSWER_LIMIT_MS = 1000 };
enum { TAG_ARM_MEMORY = 0x10005, TAG_CLOCK_RATE = 0x30002, CLOCK_UART = 2 };

/*
 * A message of one tag with two words of value. It has a cache line to itself, so that no write to
 * a neighbour can put a stale copy over the firmware's answer.
 */
struct message {
    _Alignas(CACHE_LINE) uint32_t size;
    uint32_t status;
    uint32_t tag, value_size, tag_status, value[2];
    uint32_t end_tag;
};

_Static_assert(sizeof(struct message) == CACHE_LINE, "ask flushes one line");

static bool wait_while(const struct mailbox *mailbox, unsigned status_register, uint32_t flag,
                       uint64_t deadline)
{
    while (mmio_read(mailbox->base + status_register) & flag) {
        if (deadline_passed(deadline))
            return false;
    }
    return true;
}

static bool ask(const struct mailbox *mailbox, volatile struct message *message, uint32_t tag,
                uint32_t argument)
{
    message->size = offsetof(struct message, end_tag) + sizeof message->end_tag;
    message->status = 0;
    message->tag = tag;
    message->value_size = sizeof message->value;
    message->tag_status = 0;
    message->value[0] = argument;
    message->value[1] = 0;
    message->end_tag = 0;
    /* The firmware does not see the cores' caches. */
    dsb();
    flush_cache_line(message);

    /* The channel goes in the low bits of the message's address. */
    uint32_t request = (uint32_t)(uintptr_t)message | UNCACHED_BUS_ALIAS | PROPERTY_CHANNEL;
    uint64_t deadline = deadline_in_ms(ANSWER_LIMIT_MS);
    if (!wait_while(mailbox, WRITE_STATUS, STATUS_FULL, deadline))
        return false;
    mmio_write(mailbox->base + WRITE, request);
    do {
        if (!wait_while(mailbox, READ_STATUS, STATUS_EMPTY, deadline))
            return false;
    } while (mmio_read(mailbox->base + READ) != request);
    /* The core may have prefetched the line while it waited. */
    dsb();
    flush_cache_line(message);
    return message->status == ANSWERED && (message->tag_status & ANSWERED);
}

uint32_t mailbox_uart_clock_hz(const struct mailbox *mailbox)
{
    volatile struct message message;
    return ask(mailbox, &message, TAG_CLOCK_RATE, CLOCK_UART) ? message.value[1] : 0;
}

uintptr_t mailbox_ram_end(const struct mailbox *mailbox)
{
    volatile struct message message;
    return ask(mailbox, &message, TAG_ARM_MEMORY, 0)
               ? (uintptr_t)message.value[0] + message.value[1]
               : 0;
}
