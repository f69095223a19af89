/* NSProxy.h: a root class for stand-ins, which has few methods and so forwards nearly everything.
 */
#ifndef FOUNDATION_NSPROXY_H
#define FOUNDATION_NSPROXY_H

#include <Foundation/NSInvocation.h>

#ifdef __OBJC__

/*
 * There is no -init. An instance forwards isKindOfClass:, isMemberOfClass:, respondsToSelector:
 * and conformsToProtocol: too.
 */
OBJC_ROOT_CLASS
@interface NSProxy <NSObject> {
    /* The word holds more than the class: use -class or object_getClass. */
    Class isa __attribute__((deprecated("use object_getClass")));
}

+ (id)alloc;
+ (id)allocWithZone:(struct _NSZone *)zone OBJC_ARC_UNAVAILABLE;
- (void)dealloc;

+ (Class)class;
+ (BOOL)respondsToSelector:(SEL)selector;

/* A subclass overrides both; NSProxy's own raise NSInvalidArgumentException. */
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector;
- (void)forwardInvocation:(NSInvocation *)invocation;

- (void)doesNotRecognizeSelector:(SEL)selector;

@property (readonly, copy) NSString *description;
@property (readonly, copy) NSString *debugDescription;

- (BOOL)allowsWeakReference OBJC_ARC_UNAVAILABLE;
- (BOOL)retainWeakReference OBJC_ARC_UNAVAILABLE;

@end

#endif
#endif
