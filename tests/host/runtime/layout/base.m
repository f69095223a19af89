/* base.m: gives Base HIDDEN_BYTES of ivars that its subclasses were compiled without. */
#include "base.h"
#include <string.h>

#ifndef HIDDEN_BYTES
#define HIDDEN_BYTES 1
#endif

@implementation Base {
    char hidden[HIDDEN_BYTES];
}
- (void)fillBase
{
    memset(hidden, 'b', sizeof hidden);
}
- (BOOL)baseIsIntact
{
    return hidden[0] == 'b' && hidden[sizeof hidden - 1] == 'b';
}
@end
