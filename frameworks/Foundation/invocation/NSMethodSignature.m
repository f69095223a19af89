/* NSMethodSignature.m: a parsed type string as an object. */
#include "../support/hash.h"
#include "../support/objects.h"
#include "invocation_private.h"
#include "signature_cache.h"

#include <string.h>

@implementation NSMethodSignature {
    struct objrt_signature *_layout; /* follows the ivars */
}

/* Returns nil if the cache has no room. The types are known to parse. */
static NSMethodSignature *make_permanent(Class cls, const char *types, size_t layout_size)
{
    size_t object_size = class_getInstanceSize(cls);
    char *memory = objrt_signature_cache_reserve(types, object_size + layout_size);
    if (!memory)
        return nil;
    /* With only the class in its isa the object is immortal, like a literal. */
    memcpy(memory, (const void *)&cls, sizeof(Class));
    NSMethodSignature *signature = (NSMethodSignature *)memory;
    signature->_layout = (struct objrt_signature *)(memory + object_size);
    objrt_signature_parse(types, signature->_layout, layout_size, &(struct objrt_type_error){0});
    objrt_signature_cache_publish(memory);
    return signature;
}

+ (NSMethodSignature *)signatureWithObjCTypes:(const char *)types
{
    if (!types)
        objrt_raise(INVALID_ARGUMENT, "%s: the types are NULL", __func__);
    BOOL shared = self == [NSMethodSignature class]; /* a subclass may have state of its own */
    NSMethodSignature *signature = shared ? objrt_signature_cache_find(types) : nil;
    if (signature)
        return signature;

    size_t layout_size = objrt_signature_size(types);
    signature = create_instance(self, layout_size);
    signature->_layout = object_getIndexedIvars(signature);
    struct objrt_type_error error;
    if (!objrt_signature_parse(types, signature->_layout, layout_size, &error)) {
        [signature release];
        raise_type_error(__func__, types, &error);
    }
    shared = shared && signature->_layout->follows_from_text;
    NSMethodSignature *permanent = shared ? make_permanent(self, types, layout_size) : nil;
    if (!permanent)
        return autoreleased(signature);
    [signature release];
    return permanent;
}

- (instancetype)init
{
    [[super init] release];
    objrt_raise(INVALID_ARGUMENT, "%s: use +signatureWithObjCTypes:", __func__);
}

- (const struct objrt_signature *)objrt_layout
{
    return _layout;
}

- (NSUInteger)numberOfArguments
{
    return _layout->argument_count;
}

- (const char *)getArgumentTypeAtIndex:(NSUInteger)index
{
    objrt_inner_pointer_in_receiver(self, __builtin_return_address(0));
    if (index >= _layout->argument_count)
        objrt_raise(INVALID_ARGUMENT, "%s: index (%lu) out of bounds [0, %d]", __func__, index,
                    _layout->argument_count - 1);
    return _layout->values[index + 1].type;
}

- (const char *)methodReturnType
{
    objrt_inner_pointer_in_receiver(self, __builtin_return_address(0));
    return _layout->values[0].type;
}

- (NSUInteger)methodReturnLength
{
    return _layout->values[0].size;
}

- (NSUInteger)frameLength
{
    return _layout->values[0].offset;
}

- (BOOL)isOneway
{
    const char *type = _layout->values[0].type;
    return _layout->values[0].kind == OBJRT_TYPE_VOID && strchr(type, _C_ONEWAY);
}

- (BOOL)isEqual:(id)object
{
    if (object == self)
        return YES;
    if ([object isProxy] || ![object isKindOfClass:[NSMethodSignature class]])
        return NO;
    const struct objrt_signature *other = [object objrt_layout];
    if (other->argument_count != _layout->argument_count)
        return NO;
    for (unsigned i = 0; i <= _layout->argument_count; i++) {
        if (other->values[i].size != _layout->values[i].size ||
            strcmp(other->values[i].type, _layout->values[i].type) != 0)
            return NO;
    }
    return YES;
}

- (NSUInteger)hash
{
    NSUInteger hash = 0;
    for (unsigned i = 0; i <= _layout->argument_count; i++) {
        for (const char *next = _layout->values[i].type; *next; next++)
            hash = hash_mix(hash + (unsigned char)*next);
    }
    return hash;
}

@end
