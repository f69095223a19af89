#include "../support/containers.h"

namespace
{

int mean(const Vector<int> &numbers)
{
    int sum = 0;
    for (int number : numbers)
        sum += number;
    return sum / int(numbers.size());
}

/* Sorts its copy by insertion, as std::sort does with so few. */
int median(Vector<int> numbers)
{
    for (size_t i = 1; i < numbers.size(); i++) {
        int number = numbers[i];
        size_t hole = i;
        for (; hole > 0 && number < numbers[hole - 1]; hole--)
            numbers[hole] = numbers[hole - 1];
        numbers[hole] = number;
    }
    return numbers[numbers.size() / 2];
}

struct Recorder final : Object {
    Map<Vector<int>> channels;
    size_t window = 0;

    void record(Text name, int reading)
    {
        Vector<int> &readings = channels[name];
        readings.add(reading);
        if (readings.size() > window)
            readings.removeFirst();
    }
    void report(Text name, Map<int> &report) const
    {
        if (Vector<int> *readings = channels.find(name)) {
            report["mean"] = mean(*readings);
            report["median"] = median(*readings);
        }
    }
};

} // namespace

uint32_t run(int rounds)
{
    const Text names[] = {"voltage", "current", "temperature"};
    Ref<Recorder> recorder = make<Recorder>();
    recorder->window = 7;
    uint32_t seed = 7, checksum = 0;
    for (int round = 0; round < rounds; round++) {
        for (Text name : names)
            recorder->record(name, noise(&seed) % 4096);
        Map<int> report;
        recorder->report(names[round % 3], report);
        checksum = mix(mix(checksum, report["mean"]), report["median"]);
    }
    return checksum;
}
