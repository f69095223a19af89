/* NSMethodSignature.h: the types of a method's arguments and result. */
#ifndef FOUNDATION_NSMETHODSIGNATURE_H
#define FOUNDATION_NSMETHODSIGNATURE_H

#include <Foundation/NSObject.h>

#ifdef __OBJC__

@interface NSMethodSignature : NSObject

/* Raises NSInvalidArgumentException if the string does not tell how to pass each value. */
+ (NSMethodSignature *)signatureWithObjCTypes:(const char *)types;

/* The receiver and the selector count as arguments 0 and 1. */
@property (readonly) NSUInteger numberOfArguments;
- (const char *)getArgumentTypeAtIndex:(NSUInteger)index
    __attribute__((objc_returns_inner_pointer));

@property (readonly) const char *methodReturnType __attribute__((objc_returns_inner_pointer));
@property (readonly) NSUInteger methodReturnLength;

/* The bytes that an invocation needs to hold the arguments. */
@property (readonly) NSUInteger frameLength;
- (BOOL)isOneway;

@end

@interface NSObject (NSMethodSignature)

/* Each gives nil unless the class has the method or adopts a protocol that declares it. */
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector;
+ (NSMethodSignature *)methodSignatureForSelector:(SEL)selector;
+ (NSMethodSignature *)instanceMethodSignatureForSelector:(SEL)selector;

@end

#endif
#endif
