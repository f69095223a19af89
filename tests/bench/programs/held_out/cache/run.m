/* A write-back cache of flash pages, under @synchronized. Held out: tune nothing on it. */
#include "../../support/program.h"
#import "PageCache.h"

uint32_t run(int rounds)
{
    Flash *flash = [Flash new];
    PageCache *cache = [[PageCache alloc] initWithDevice:flash capacity:10];
    uint32_t seed = 4, checksum = 1;
    for (int round = 0; round < rounds; round++)
        @autoreleasepool {
            for (int i = 0; i < 3; i++)
                checksum = mix(checksum, [cache wordAtAddress:noise(&seed) % (PAGES * PAGE_WORDS)]);
            [cache setWord:checksum atAddress:noise(&seed) % (PAGES * PAGE_WORDS)];
        }
    return mix(checksum, flash.writes);
}
