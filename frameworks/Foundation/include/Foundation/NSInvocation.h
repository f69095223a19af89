/* NSInvocation.h: a message as an object, to read, change, keep and send. */
#ifndef FOUNDATION_NSINVOCATION_H
#define FOUNDATION_NSINVOCATION_H

#include <Foundation/NSMethodSignature.h>

#ifdef __OBJC__

@interface NSInvocation : NSObject

/* The arguments and the result start as zeros. */
+ (NSInvocation *)invocationWithMethodSignature:(NSMethodSignature *)signature;

@property (readonly, retain) NSMethodSignature *methodSignature;
@property (assign) id target;
@property SEL selector;

/*
 * These copy bytes, so under ARC read an object into an __unsafe_unretained variable. Index 0 is
 * the target, 1 the selector and -1 the result; one out of bounds raises
 * NSInvalidArgumentException.
 */
- (void)getArgument:(void *)location atIndex:(NSInteger)index;
- (void)setArgument:(void *)location atIndex:(NSInteger)index;
- (void)getReturnValue:(void *)location;
- (void)setReturnValue:(void *)location;

/* From now on retains objects and copies blocks and C strings, the target and result included. */
- (void)retainArguments;
@property (readonly) BOOL argumentsRetained;

/* If the signature is a block's, which starts with the block, these call the target itself. */
- (void)invoke;
- (void)invokeWithTarget:(id)target;

- (void)invokeUsingIMP:(IMP)imp;

@end

@interface NSObject (NSInvocation)

/* Each sends doesNotRecognizeSelector:. */
- (void)forwardInvocation:(NSInvocation *)invocation;
+ (void)forwardInvocation:(NSInvocation *)invocation;

@end

#endif
#endif
