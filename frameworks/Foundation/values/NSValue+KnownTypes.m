/* NSValue+KnownTypes.m: boxes pointers and ranges, which needs no parser of type strings. */
#include "value_storage.h"

LINKED_ON_DEMAND(objrt_foundation_value_known_types);

#define BOXED(T, value) \
    autoreleased( \
        create_sized_value((const void *)&(value), sizeof(T), @encode(T), sizeof @encode(T)))

@implementation NSValue (ObjrtKnownTypes)

+ (NSValue *)valueWithPointer:(const void *)pointer
{
    return BOXED(void *, pointer);
}

+ (NSValue *)valueWithNonretainedObject:(id)object
{
    return [self valueWithPointer:object];
}

+ (NSValue *)valueWithRange:(NSRange)range
{
    return BOXED(NSRange, range);
}

@end
