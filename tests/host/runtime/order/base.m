/* base.m: the superclass. */
#include "classes.h"

@implementation Base
+ (void)load
{
    printf("Base(%s) ", [self winner]);
}
+ (const char *)winner
{
    return "class";
}
@end
