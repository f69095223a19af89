/* NSNull+Description.m: apart from NSNull so that the class needs no strings. */
#include "../support/objects.h"

#include <Foundation/NSNull.h>
#include <Foundation/NSString.h>

LINKED_ON_DEMAND(objrt_foundation_null_description);

@implementation NSNull (ObjrtDescription)

- (NSString *)description
{
    return @"<null>";
}

@end
