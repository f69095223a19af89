#include "../support/twin.h"

namespace
{

struct Charger;

/* States hold no data and never die, so they are constants that nobody owns. */
struct ChargeState {
    virtual int lamp() const { return 0; }
    virtual const ChargeState *next(const Charger &) const = 0;
    virtual int current(const Charger &) const { return 0; }
};

struct ChargerDelegate : Object {
    virtual void didEnter(Charger &, const ChargeState &) = 0;
    virtual void didOverheat(Charger &) {}
};

struct Charger : Object {
    Weak<ChargerDelegate> delegate;
    const ChargeState *state;
    int millivolts = 3000, milliamps = 0, celsius = 0, ticksInState = 0;
    Charger();
    void tick();
    void enter(const ChargeState *next);
};

struct Idle final : ChargeState {
    const ChargeState *next(const Charger &) const override;
    int current(const Charger &) const override { return -1500; }
};
struct Charging : ChargeState {
    int lamp() const override { return 1; }
    const ChargeState *next(const Charger &) const override;
};
struct Trickle final : Charging {
    const ChargeState *next(const Charger &) const override;
    int current(const Charger &) const override { return 200; }
};
struct Bulk final : Charging {
    const ChargeState *next(const Charger &) const override;
    int current(const Charger &) const override { return 2000; }
};
struct Topping final : Charging {
    int lamp() const override { return 2; }
    const ChargeState *next(const Charger &) const override;
    int current(const Charger &charger) const override { return (4200 - charger.millivolts) * 5; }
};
struct Cooling final : ChargeState {
    int lamp() const override { return 3; }
    const ChargeState *next(const Charger &) const override;
};

constexpr Idle idle;
constexpr Trickle trickle;
constexpr Bulk bulk;
constexpr Topping topping;
constexpr Cooling cooling;

const ChargeState *Idle::next(const Charger &charger) const
{
    if (charger.millivolts < 3300)
        return &trickle;
    return this;
}
const ChargeState *Charging::next(const Charger &charger) const
{
    if (charger.celsius > 58)
        return &cooling;
    return this;
}
const ChargeState *Trickle::next(const Charger &charger) const
{
    return charger.ticksInState > 2 ? &bulk : Charging::next(charger);
}
const ChargeState *Bulk::next(const Charger &charger) const
{
    return charger.millivolts > 4000 ? &topping : Charging::next(charger);
}
const ChargeState *Topping::next(const Charger &charger) const
{
    return charger.milliamps < 150 ? &idle : Charging::next(charger);
}
const ChargeState *Cooling::next(const Charger &charger) const
{
    if (charger.celsius < 40)
        return &trickle;
    return this;
}

Charger::Charger() : state(&idle) {}

void Charger::tick()
{
    ticksInState++;
    const ChargeState *next = state->next(*this);
    if (next != state)
        enter(next);
    milliamps = state->current(*this);
}

void Charger::enter(const ChargeState *next)
{
    state = next;
    ticksInState = 0;
    if (Ref<ChargerDelegate> listener = delegate.lock()) {
        listener->didEnter(*this, *next);
        if (next == &cooling)
            listener->didOverheat(*this);
    }
}

struct Panel final : ChargerDelegate {
    uint32_t history = 0, alarms = 0;
    void didEnter(Charger &charger, const ChargeState &state) override
    {
        history = mix(history, state.lamp() + charger.millivolts);
    }
    void didOverheat(Charger &) override { alarms++; }
};

} // namespace

uint32_t run(int rounds)
{
    Ref<Panel> panel = make<Panel>();
    Ref<Charger> chargers[4];
    for (Ref<Charger> &charger : chargers) {
        charger = make<Charger>();
        charger->delegate = Weak<ChargerDelegate>(panel);
    }
    uint32_t seed = 1;
    for (int round = 0; round < rounds; round++)
        for (Charger *charger : chargers) {
            charger->celsius = 28 + noise(&seed) % 32;
            charger->millivolts += charger->milliamps / 10;
            charger->tick();
        }
    return mix(panel->history, panel->alarms);
}
