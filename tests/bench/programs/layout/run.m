/* Layout: a label changes, and a tree of views is measured, placed and hit-tested, with structs. */
#include "../support/program.h"
#import "View.h"

uint32_t run(int rounds)
{
    enum { ROWS = 3 };
    Stack *screen = [Stack new];
    screen.vertical = YES;
    Label *labels[ROWS];
    for (int i = 0; i < ROWS; i++) {
        Stack *row = [Stack new];
        labels[i] = [Label new];
        [row prependSubview:[Icon new]];
        [row prependSubview:labels[i]];
        [screen prependSubview:row];
    }
    uint32_t seed = 3, checksum = 0;
    for (int round = 0; round < rounds; round++)
        @autoreleasepool {
            labels[round % ROWS].characters = 1 + noise(&seed) % 12;
            if (screen.needsLayout)
                [screen layoutInRect:(Rect){0, 0, {128, 64}}];
            int touch = noise(&seed);
            Rect hit = [screen viewAtX:touch % 64 y:touch / 64 % 64].frame;
            checksum = mix(checksum, hit.x + hit.y + hit.size.width);
        }
    return checksum;
}
