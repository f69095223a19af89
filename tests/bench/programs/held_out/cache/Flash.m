#import "Flash.h"
#include <string.h>

@implementation Flash {
    uint32_t _pages[PAGES][PAGE_WORDS];
}
- (void)readPage:(int)number into:(uint32_t *)words
{
    memcpy(words, _pages[number], sizeof *_pages);
}
- (void)writePage:(int)number from:(const uint32_t *)words
{
    memcpy(_pages[number], words, sizeof *_pages);
    _writes++;
}
@end
