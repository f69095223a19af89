/* NSValue+Description.m: describes a value as a range or as its bytes. */
#include "value_storage.h"

#include "byte_description.h"

#include <Foundation/NSString.h>
#include <string.h>

LINKED_ON_DEMAND(objrt_foundation_value_description);

@implementation NSValue (ObjrtDescription)

- (NSString *)description
{
    if (strcmp(self.objCType, @encode(NSRange)) == 0) {
        NSString *range = objrt_limit_autoreleased(NSStringFromRange(self.rangeValue));
        return [@"NSRange: " stringByAppendingString:range];
    }
    return autoreleased(objrt_create_byte_description(object_getIndexedIvars(self), _size));
}

@end
