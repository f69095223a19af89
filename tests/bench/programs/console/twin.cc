#include "../support/containers.h"
#include "input.h"

namespace
{

using Words = Vector<Text>;

int intValue(Text text)
{
    bool negative = text.length > 0 && text.bytes[0] == '-';
    int value = 0;
    for (size_t i = negative; i < text.length && unsigned(text.bytes[i] - '0') < 10; i++)
        if (__builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, text.bytes[i] - '0', &value))
            return negative ? INT32_MIN : INT32_MAX;
    return negative ? -value : value;
}

struct Command final : Object {
    size_t arguments;
    Function<void(const Words &, String &)> handler;
    template <class Handler>
    Command(size_t arguments, Handler handler) : arguments(arguments), handler(move(handler))
    {
    }
};

struct Settings final : Object {
    Map<int> values;
};

struct Console final : Object {
    Map<Ref<Command>> commands;

    String replyTo(Text line)
    {
        Words words = line.split(' ');
        Ref<Command> *command = commands.find(words[0]);
        String reply;
        if (!command || words.size() != (*command)->arguments + 1)
            reply << "cannot " << words[0];
        else
            (*command)->handler(words, reply);
        return reply;
    }
    void addSettingsCommands()
    {
        Ref<Settings> settings = make<Settings>();
        commands["set"] = make<Command>(2, [settings](const Words &words, String &reply) {
            settings->values[words[1]] = intValue(words[2]);
            reply << "ok";
        });
        commands["get"] = make<Command>(1, [settings](const Words &words, String &reply) {
            if (int *value = settings->values.find(words[1]))
                reply << words[1] << "=" << *value;
            else
                reply << "unset";
        });
    }
};

} // namespace

uint32_t run(int rounds)
{
    Ref<Console> console = make<Console>();
    console->addSettingsCommands();
    uint32_t seed = 6, checksum = 0;
    for (int round = 0; round < rounds; round++) {
        input input = next_input(&seed);
        for (const char *line : input.lines) {
            String reply = console->replyTo({line, strlen(line)});
            Text text = reply;
            for (size_t i = 0; i < text.length; i++)
                checksum = mix(checksum, uint8_t(text.bytes[i]));
        }
    }
    return checksum;
}
