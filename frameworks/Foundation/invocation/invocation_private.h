/* invocation_private.h: what the invocation classes ask of one another. */
#pragma once

#include <Foundation/NSInvocation.h>
#include <objrt/frame.h>
#include <objrt/objrt.h>
#include <objrt/types.h>

/* The exception is named by a C string, since the NSString constants would link that class. */
#define INVALID_ARGUMENT "NSInvalidArgumentException"

@interface NSMethodSignature ()
- (const struct objrt_signature *)objrt_layout;
@end

/* Sends forwardInvocation: for the send in `frame`, and leaves the result there. */
void objrt_forward_invocation(struct objrt_frame *frame, NSMethodSignature *signature);

/* The signature of an instance or class method that `cls` has, or adopts from a protocol. */
NSMethodSignature *objrt_find_signature(Class cls, SEL selector, BOOL instance);

/* The cause comes first, so that it survives if a long type string truncates the message. */
OBJC_NORETURN static inline void raise_type_error(const char *caller, const char *types,
                                                  const struct objrt_type_error *error)
{
    objrt_raise(INVALID_ARGUMENT, "%s: %s, at offset %lu of \"%s\"", caller, error->cause,
                (unsigned long)error->position, types);
}
