/* NSNull+Description.m: in a file of its own, so that NSNull does not link NSString. */
#include "../support/objects.h"

#include <Foundation/NSNull.h>
#include <Foundation/NSString.h>

OBJRT_LINK_IF_SENT(NSNull, ObjrtDescription, "description");

@implementation NSNull (ObjrtDescription)

- (NSString *)description
{
    return @"<null>";
}

@end
