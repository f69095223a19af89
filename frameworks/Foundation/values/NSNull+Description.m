/* NSNull+Description.m: in a file of its own, so that NSNull does not link NSString. */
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
