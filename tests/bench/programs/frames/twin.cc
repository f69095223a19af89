#include "../support/twin.h"
#include "wire.h"

namespace
{

/* There are no exceptions here, so reading past the end sets a flag. */
struct Reader {
    const uint8_t *next, *end;
    bool truncated = false;
    int byte()
    {
        if (next != end)
            return *next++;
        truncated = true;
        return 0;
    }
    int word()
    {
        int high = byte();
        return high << 8 | byte();
    }
};

struct Message : Object {
    virtual int summary() const = 0;
};
struct Move final : Message {
    int axis, position, speed;
    explicit Move(Reader &reader)
        : axis(reader.byte()), position(reader.word()), speed(reader.word())
    {
    }
    int summary() const override { return axis + position - speed; }
};
struct Status final : Message {
    int flags, uptime;
    explicit Status(Reader &reader) : flags(reader.byte()), uptime(reader.word()) {}
    int summary() const override { return flags ^ uptime; }
};

Ref<Message> readMessage(Reader &reader)
{
    switch (reader.byte()) {
    case TYPE_MOVE:
        return make<Move>(reader);
    case TYPE_STATUS:
        return make<Status>(reader);
    default:
        return {};
    }
}

constexpr struct CRC {
    uint8_t table[256] = {};
    constexpr CRC()
    {
        for (int i = 0; i < 256; i++) {
            uint8_t crc = uint8_t(i);
            for (int bit = 0; bit < 8; bit++)
                crc = uint8_t(crc << 1 ^ (crc & 0x80 ? POLYNOMIAL : 0));
            table[i] = crc;
        }
    }
    uint8_t of(const uint8_t *bytes, int length) const
    {
        uint8_t crc = 0;
        for (int i = 0; i < length; i++)
            crc = table[crc ^ bytes[i]];
        return crc;
    }
} crc;

struct ByteSink : Object {
    virtual void put(uint8_t byte) = 0;
};
struct DecoderDelegate : Object {
    virtual void didReceive(Message *message) = 0;
};

struct Encoder : Object {
    Ref<ByteSink> sink;
    void sendEscaped(uint8_t byte)
    {
        if (byte == FLAG || byte == ESCAPE) {
            sink->put(ESCAPE);
            byte ^= ESCAPED_BIT;
        }
        sink->put(byte);
    }
    void send(const uint8_t *bytes, int length)
    {
        for (int i = 0; i < length; i++)
            sendEscaped(bytes[i]);
        sendEscaped(crc.of(bytes, length));
        sink->put(FLAG);
    }
};

struct Decoder final : ByteSink {
    Weak<DecoderDelegate> delegate;
    uint32_t errors = 0;
    uint8_t frame[LONGEST_FRAME];
    int length = 0;
    bool escaped = false;

    void put(uint8_t byte) override
    {
        if (byte == FLAG) {
            errors += !deliver();
            length = 0;
        } else if (byte != ESCAPE && length < LONGEST_FRAME) {
            frame[length++] = escaped ? byte ^ ESCAPED_BIT : byte;
        }
        escaped = byte == ESCAPE;
    }
    bool deliver()
    {
        if (length == 0 || crc.of(frame, length) != 0)
            return false;
        Reader reader{frame, frame + length - 1};
        Ref<Message> message = readMessage(reader);
        if (!message || reader.truncated)
            return false;
        if (Ref<DecoderDelegate> listener = delegate.lock())
            listener->didReceive(message);
        return true;
    }
};

struct Controller final : DecoderDelegate {
    uint32_t checksum = 0;
    void didReceive(Message *message) override { checksum = mix(checksum, message->summary()); }
};

} // namespace

uint32_t run(int rounds)
{
    Ref<Controller> controller = make<Controller>();
    Ref<Decoder> decoder = make<Decoder>();
    decoder->delegate = Weak<DecoderDelegate>(controller);
    Ref<Encoder> encoder = make<Encoder>();
    encoder->sink = Ref<ByteSink>(decoder);

    uint8_t bytes[6] = {TYPE_MOVE};
    encoder->send(bytes, 3);
    uint32_t seed = 2;
    for (int round = 0; round < rounds; round++) {
        for (int i = 1; i < 6; i++)
            bytes[i] = uint8_t(noise(&seed));
        bytes[0] = TYPE_MOVE;
        encoder->send(bytes, 6);
        bytes[0] = TYPE_STATUS;
        encoder->send(bytes, 4);
    }
    return mix(controller->checksum, decoder->errors);
}
