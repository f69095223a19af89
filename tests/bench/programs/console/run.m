/* A command console on Foundation: lines are split, looked up and answered with formatted text. */
#import "Console.h"
#include "input.h"

uint32_t run(int rounds)
{
    Console *console = [Console new];
    [console addSettingsCommands];
    uint32_t seed = 6, checksum = 0;
    for (int round = 0; round < rounds; round++)
        @autoreleasepool {
            struct input input = next_input(&seed);
            for (int i = 0; i < LINES; i++) {
                NSString *reply = [console replyToLine:@(input.lines[i])];
                for (const char *byte = reply.UTF8String ?: ""; *byte; byte++)
                    checksum = mix(checksum, (uint8_t)*byte);
            }
        }
    return checksum;
}
