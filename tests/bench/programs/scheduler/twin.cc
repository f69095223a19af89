#include "../support/twin.h"

namespace
{

struct Timer final : Object {
    int deadline, period;
    Function<void()> action;
    template <class Action>
    Timer(int deadline, int period, Action action)
        : deadline(deadline), period(period), action(move(action))
    {
    }
    bool isBefore(const Timer *other) const { return deadline < other->deadline; }
};

class Scheduler final : public Object
{
    static constexpr int CAPACITY = 32;
    Ref<Timer> heap[CAPACITY];
    int count = 0;

    void insert(Ref<Timer> timer)
    {
        if (count == CAPACITY)
            abort();
        int hole = count++;
        for (; hole > 0 && timer->isBefore(heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
            heap[hole] = move(heap[(hole - 1) / 2]);
        heap[hole] = move(timer);
    }
    Ref<Timer> removeEarliest()
    {
        Ref<Timer> earliest = move(heap[0]), last = move(heap[--count]);
        int hole = 0;
        for (int child; (child = 2 * hole + 1) < count; hole = child) {
            if (child + 1 < count && heap[child + 1]->isBefore(heap[child]))
                child++;
            if (!heap[child]->isBefore(last))
                break;
            heap[hole] = move(heap[child]);
        }
        heap[hole] = move(last);
        return earliest;
    }

  public:
    int now = 0;
    template <class Action> void after(int delay, Action action)
    {
        insert(make<Timer>(now + delay, 0, move(action)));
    }
    template <class Action> void every(int period, Action action)
    {
        insert(make<Timer>(now + period, period, move(action)));
    }
    void tick()
    {
        now++;
        while (count > 0 && heap[0]->deadline <= now) {
            Ref<Timer> timer = removeEarliest();
            timer->action();
            if (timer->period) {
                timer->deadline += timer->period;
                insert(move(timer));
            }
        }
    }
};

struct Valve final : Object {
    Ref<Scheduler> scheduler;
    uint32_t seed, history = 0;

    Valve(Scheduler *scheduler, int period) : scheduler(scheduler), seed(period)
    {
        scheduler->every(period, [weak = Weak<Valve>(this)] {
            if (Ref<Valve> valve = weak.lock())
                valve->open();
        });
    }
    void open()
    {
        scheduler->after(1 + noise(&seed) % 4, [weak = Weak<Valve>(this), opened = scheduler->now] {
            if (Ref<Valve> valve = weak.lock())
                valve->closeSince(opened);
        });
    }
    void closeSince(int opened) { history = mix(history, scheduler->now - opened); }
};

} // namespace

uint32_t run(int rounds)
{
    constexpr int VALVES = 4;
    Ref<Scheduler> scheduler = make<Scheduler>();
    Ref<Valve> valves[VALVES];
    for (int i = 0; i < VALVES; i++)
        valves[i] = make<Valve>(scheduler, 2 + i);
    uint32_t checksum = 0;
    scheduler->every(1, [&] { checksum++; });
    for (int round = 0; round < rounds; round++)
        scheduler->tick();
    for (Valve *valve : valves)
        checksum = mix(checksum, valve->history);
    return checksum;
}
