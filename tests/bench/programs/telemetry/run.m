/* Telemetry on Foundation: boxed readings slide through arrays, and are sorted and summarized. */
#include "../support/program.h"
#import "Recorder.h"

uint32_t run(int rounds)
{
    NSArray<NSString *> *names = @[ @"voltage", @"current", @"temperature" ];
    Recorder *recorder = [Recorder new];
    recorder.window = 7;
    uint32_t seed = 7, checksum = 0;
    for (int round = 0; round < rounds; round++)
        @autoreleasepool {
            for (NSString *name in names)
                [recorder record:noise(&seed) % 4096 forChannel:name];
            NSDictionary<NSString *, NSNumber *> *report =
                [recorder reportForChannel:names[round % 3]];
            checksum = mix(mix(checksum, report[@"mean"].intValue), report[@"median"].intValue);
        }
    return checksum;
}
