#include "../../support/containers.h"

namespace
{

struct Subscriber : Object {
    virtual void receive(Text topic, int value) = 0;
};

struct Node final : Object {
    Map<Ref<Node>> children;
    Vector<Ref<Subscriber>> subscribers;

    template <class Visit> void match(const Vector<Text> &levels, size_t depth, const Visit &visit)
    {
        if (depth == levels.size()) {
            for (Subscriber *subscriber : subscribers)
                visit(subscriber);
            return;
        }
        if (Ref<Node> *child = children.find(levels[depth]))
            (*child)->match(levels, depth + 1, visit);
        if (Ref<Node> *child = children.find("+"))
            (*child)->match(levels, depth + 1, visit);
    }
};

struct Broker final : Object {
    Ref<Node> root = make<Node>();

    void subscribe(Text filter, Subscriber *subscriber)
    {
        Node *node = root;
        for (Text level : filter.split('/')) {
            Ref<Node> &child = node->children[level];
            if (!child)
                child = make<Node>();
            node = child;
        }
        node->subscribers.add(subscriber);
    }
    void publish(Text topic, int value)
    {
        root->match(topic.split('/'), 0,
                    [&](Subscriber *subscriber) { subscriber->receive(topic, value); });
    }
};

struct Logger final : Subscriber {
    uint32_t checksum = 0;
    void receive(Text topic, int value) override
    {
        checksum = mix(checksum, value + uint32_t(topic.length));
    }
};

struct Alarm final : Subscriber {
    uint32_t count = 0;
    void receive(Text, int value) override
    {
        if (value > 800)
            count++;
    }
};

} // namespace

uint32_t run(int rounds)
{
    Ref<Broker> broker = make<Broker>();
    Ref<Logger> logger = make<Logger>();
    Ref<Alarm> alarm = make<Alarm>();
    broker->subscribe("plant/+/+", logger);
    broker->subscribe("plant/+/pressure", alarm);
    broker->subscribe("plant/boiler/heat", alarm);
    const Text topics[] = {"plant/boiler/heat", "plant/boiler/pressure", "plant/pump/pressure",
                           "office/door"};
    uint32_t seed = 8;
    for (int round = 0; round < rounds; round++)
        broker->publish(topics[round % 4], noise(&seed) % 1000);
    return mix(logger->checksum, alarm->count);
}
