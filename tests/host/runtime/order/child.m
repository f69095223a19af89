/* child.m: a subclass that nothing refers to. */
#include "classes.h"

@implementation Child
+ (void)load
{
    printf("Child ");
}
@end
