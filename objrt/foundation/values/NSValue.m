/* NSValue.m: reads and compares boxed C values. */
#include "value_storage.h"

#include "../support/hash.h"

#include <string.h>

@implementation NSValue

- (id)copyWithZone:(UNUSED NSZone *)zone
{
    return [self retain];
}

- (const char *)objCType
{
    return _typeSize > 0 ? (char *)object_getIndexedIvars(self) + _size : "";
}

- (void)getValue:(void *)value
{
    memcpy(value, object_getIndexedIvars(self), _size);
}

- (void)getValue:(void *)value size:(NSUInteger)size
{
    check_value_size(THIS_CALL, size, _size);
    [self getValue:value];
}

- (void *)pointerValue
{
    void *pointer;
    [self getValue:(void *)&pointer size:sizeof pointer];
    return pointer;
}

- (id)nonretainedObjectValue
{
    return self.pointerValue;
}

- (NSRange)rangeValue
{
    NSRange range;
    [self getValue:&range size:sizeof range];
    return range;
}

- (NSUInteger)hash
{
    return objrt_hash_bytes(object_getIndexedIvars(self), _size);
}

- (BOOL)isEqual:(id)object
{
    NSValue *other = object;
    if (!is_instance_of(other, CLASS(NSValue)) || objrt_is_tagged(other))
        return NO;
    /* A number has no type string of its own here, so it equals no other kind of value. */
    return other == self ||
           (_typeSize > 0 && _size == other->_size && _typeSize == other->_typeSize &&
            memcmp(object_getIndexedIvars(self), object_getIndexedIvars(other),
                   (size_t)_size + _typeSize) == 0);
}

- (BOOL)isEqualToValue:(NSValue *)value
{
    return [self isEqual:value];
}

@end
