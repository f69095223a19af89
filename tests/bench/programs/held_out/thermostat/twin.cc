#include "../../support/twin.h"

namespace
{

struct Signal;

struct SignalObserver : Object {
    virtual void didChange(const Signal &signal) = 0;
};

struct Subscription final : Object {
    Weak<SignalObserver> observer;
    Ref<Subscription> next;
};

struct Signal {
    Ref<Subscription> subscriptions;
    float value = 0;

    void addObserver(SignalObserver *observer)
    {
        Ref<Subscription> subscription = make<Subscription>();
        subscription->observer = Weak<SignalObserver>(observer);
        subscription->next = move(subscriptions);
        subscriptions = move(subscription);
    }
    void set(float changed)
    {
        if (changed == value)
            return;
        value = changed;
        for (Subscription *each = subscriptions; each; each = each->next)
            if (Ref<SignalObserver> observer = each->observer.lock())
                observer->didChange(*this);
    }
};

struct DerivedSignal : SignalObserver, Signal {
    explicit DerivedSignal(Signal *source) { source->addObserver(this); }
    virtual float valueFor(float input) = 0;
    void didChange(const Signal &signal) final { set(valueFor(signal.value)); }
};

struct Kalman final : DerivedSignal {
    using DerivedSignal::DerivedSignal;
    float variance = 0;
    float valueFor(float input) override
    {
        float predicted = variance + 0.05f, gain = predicted / (predicted + 0.5f);
        variance = (1 - gain) * predicted;
        return value + gain * (input - value);
    }
};

struct PID final : DerivedSignal {
    using DerivedSignal::DerivedSignal;
    float target = 0, integral = 0, lastError = 0;
    float valueFor(float input) override
    {
        float error = target - input, slope = error - lastError;
        integral += error;
        lastError = error;
        return 0.8f * error + 0.05f * integral + 0.2f * slope;
    }
};

struct Hysteresis final : DerivedSignal {
    using DerivedSignal::DerivedSignal;
    float low = 0, high = 0;
    float valueFor(float input) override
    {
        if (input > high)
            return 1;
        return input < low ? 0 : value;
    }
};

struct Mapped final : DerivedSignal {
    Function<float(float)> transform;
    template <class Transform>
    Mapped(Signal *source, Transform transform) : DerivedSignal(source), transform(transform)
    {
    }
    float valueFor(float input) override { return transform(input); }
};

} // namespace

uint32_t run(int rounds)
{
    Signal counts;
    Ref<Mapped> celsius = make<Mapped>(&counts, [](float count) { return count / 16 - 40; });
    Ref<Kalman> smooth = make<Kalman>(celsius);
    Ref<PID> heater = make<PID>(smooth);
    heater->target = 21;
    Ref<Hysteresis> fan = make<Hysteresis>(smooth);
    fan->low = 20.8f;
    fan->high = 21.2f;

    uint32_t seed = 5, checksum = 0;
    float room = 15;
    for (int round = 0; round < rounds; round++) {
        counts.set((room + 40) * 16 + float(noise(&seed) % 32 - 16));
        room += 0.1f * heater->value - 0.05f * fan->value;
        checksum = mix(checksum, int(room * 100));
    }
    return checksum;
}
