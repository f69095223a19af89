/* Observers: a reading spreads through a graph of float filters. Held out: tune nothing on it. */
#include "../../support/program.h"
#import "Controls.h"

uint32_t run(int rounds)
{
    Signal *counts = [Signal new];
    __attribute__((objc_precise_lifetime)) Signal *celsius = [counts map:^(float count) {
        return count / 16 - 40;
    }];
    __attribute__((objc_precise_lifetime)) Kalman *smooth = [Kalman signalFollowing:celsius];
    PID *heater = [PID signalFollowing:smooth];
    heater.target = 21.0f;
    Hysteresis *fan = [Hysteresis signalFollowing:smooth];
    fan.low = 20.8f;
    fan.high = 21.2f;

    uint32_t seed = 5, checksum = 0;
    float room = 15;
    for (int round = 0; round < rounds; round++)
        @autoreleasepool {
            counts.value = (room + 40) * 16 + (float)(noise(&seed) % 32 - 16);
            room += 0.1f * heater.value - 0.05f * fan.value;
            checksum = mix(checksum, (int)(room * 100));
        }
    return checksum;
}
