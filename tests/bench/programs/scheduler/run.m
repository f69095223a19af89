/* A scheduler: a heap of timers runs blocks, which capture weak references and set more timers. */
#include "../support/program.h"
#import "Valve.h"

uint32_t run(int rounds)
{
    enum { VALVES = 4 };
    Scheduler *scheduler = [Scheduler new];
    Valve *valves[VALVES];
    for (int i = 0; i < VALVES; i++)
        valves[i] = [[Valve alloc] initWithScheduler:scheduler period:2 + i];
    __block uint32_t checksum = 0;
    [scheduler every:1
             perform:^{
                 checksum++;
             }];
    for (int round = 0; round < rounds; round++)
        @autoreleasepool {
            [scheduler tick];
        }
    for (int i = 0; i < VALVES; i++)
        checksum = mix(checksum, valves[i].history);
    return checksum;
}
