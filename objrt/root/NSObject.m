/*
 * NSObject.m: the root class.
 *
 * A root class's instance methods also answer messages to the class. So, to save flash, a class
 * method is defined only if it must differ, or if programs are known to swizzle one of the pair and
 * expect the other to stay.
 */
#import <objc/NSObject.h>

#include <objrt/objrt.h>

#include "abi/contract.h"
#include "classes/protocol.h"

ROOT_CLASS_RECORD(NSObject);

@interface NSObject (Copying)
- (id)copyWithZone:(struct _NSZone *)zone;
- (id)mutableCopyWithZone:(struct _NSZone *)zone;
@end

/* Sending a NULL selector would fail in the same way, but would first call the resolvers. */
static SEL require_selector(id receiver, SEL selector)
{
    if (selector == NULL)
        [receiver doesNotRecognizeSelector:selector];
    return selector;
}

@implementation NSObject

+ (void)load
{
}
+ (void)initialize
{
}

#pragma mark Lifetime

+ (instancetype)new
{
    return objc_alloc_init(self);
}

+ (instancetype)alloc
{
    return objc_allocWithZone(self);
}

+ (instancetype)allocWithZone:(struct _NSZone *)zone
{
    return _objc_rootAllocWithZone(self, zone);
}

- (instancetype)init
{
    return self;
}

+ (void)dealloc
{
}

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wobjc-missing-super-calls"
- (void)dealloc
{
    _objc_rootDealloc(self);
}
#pragma clang diagnostic pop

- (void)finalize
{
}

+ (id)retain
{
    return self;
}
+ (oneway void)release
{
}
+ (id)autorelease
{
    return self;
}

- (instancetype)retain
{
    return _objc_rootRetain(self);
}
- (oneway void)release
{
    _objc_rootRelease(self);
}
- (instancetype)autorelease
{
    return _objc_rootAutorelease(self);
}
- (NSUInteger)retainCount
{
    return _objc_rootRetainCount(self);
}
- (BOOL)_tryRetain
{
    return _objc_rootTryRetain(self);
}
- (BOOL)_isDeallocating
{
    return _objc_rootIsDeallocating(self);
}
- (BOOL)allowsWeakReference
{
    return ![self _isDeallocating];
}
- (BOOL)retainWeakReference
{
    return [self _tryRetain];
}
- (struct _NSZone *)zone
{
    return NULL;
}

- (id)copy
{
    return [self copyWithZone:NULL];
}
- (id)mutableCopy
{
    return [self mutableCopyWithZone:NULL];
}
+ (id)copy
{
    return self;
}
+ (id)mutableCopy
{
    return self;
}
+ (id)copyWithZone:(struct _NSZone *)__attribute__((unused)) zone
{
    return self;
}
+ (id)mutableCopyWithZone:(struct _NSZone *)__attribute__((unused)) zone
{
    return self;
}

#pragma mark Identity

- (instancetype)self
{
    return self;
}
+ (Class)class
{
    return self;
}
- (Class)class
{
    return object_getClass(self);
}
- (Class)superclass
{
    return class_getSuperclass([self class]);
}
+ (Class)superclass
{
    return class_superclass(self);
}
- (BOOL)isEqual:(id)object
{
    return self == object;
}
+ (BOOL)isEqual:(id)object
{
    return self == object;
}
- (NSUInteger)hash
{
    return (NSUInteger)self;
}
+ (NSUInteger)hash
{
    return (NSUInteger)self;
}
- (BOOL)isProxy
{
    return NO;
}

- (BOOL)isMemberOfClass:(Class)cls
{
    return [self class] == cls;
}
+ (BOOL)isMemberOfClass:(Class)cls
{
    return class_in_isa(self) == cls;
}
- (BOOL)isKindOfClass:(Class)cls
{
    return class_is_kind_of([self class], cls);
}
+ (BOOL)isKindOfClass:(Class)cls
{
    return class_is_kind_of(class_in_isa(self), cls);
}
+ (BOOL)isSubclassOfClass:(Class)cls
{
    return class_is_kind_of(self, cls);
}

+ (BOOL)conformsToProtocol:(Protocol *)protocol
{
    return objrt_class_adopts(self, protocol);
}
- (BOOL)conformsToProtocol:(Protocol *)protocol
{
    return objrt_class_adopts([self class], protocol);
}

#pragma mark Methods

- (BOOL)respondsToSelector:(SEL)selector
{
    return class_respondsToSelector([self class], selector);
}

+ (BOOL)respondsToSelector:(SEL)selector
{
    return class_respondsToSelector(class_in_isa(self), selector);
}

+ (BOOL)instancesRespondToSelector:(SEL)selector
{
    return class_respondsToSelector(self, selector);
}

- (IMP)methodForSelector:(SEL)selector
{
    return class_getMethodImplementation(object_getClass(self), require_selector(self, selector));
}

+ (IMP)instanceMethodForSelector:(SEL)selector
{
    return class_getMethodImplementation(self, require_selector(self, selector));
}

- (id)performSelector:(SEL)selector
{
    return ((id(*)(id, SEL))objc_msgSend)(self, require_selector(self, selector));
}

- (id)performSelector:(SEL)selector withObject:(id)object
{
    return ((id(*)(id, SEL, id))objc_msgSend)(self, require_selector(self, selector), object);
}

- (id)performSelector:(SEL)selector withObject:(id)first withObject:(id)second
{
    return ((id(*)(id, SEL, id, id))objc_msgSend)(self, require_selector(self, selector), first,
                                                  second);
}

+ (BOOL)resolveClassMethod:(SEL)__attribute__((unused)) selector
{
    return NO;
}
+ (BOOL)resolveInstanceMethod:(SEL)__attribute__((unused)) selector
{
    return NO;
}
- (id)forwardingTargetForSelector:(SEL)__attribute__((unused)) selector
{
    return nil;
}
+ (id)forwardingTargetForSelector:(SEL)__attribute__((unused)) selector
{
    return nil;
}
+ (void)doesNotRecognizeSelector:(SEL)selector
{
    objrt_raise_unrecognized(self, selector);
}
- (void)doesNotRecognizeSelector:(SEL)selector
{
    objrt_raise_unrecognized(self, selector);
}

@end
