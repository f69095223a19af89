/*
 * foundation_hooks.h: what the runtime asks of Foundation, in images that link it.
 *
 * The runtime refers to each of these weakly. <Foundation/Foundation.h> leaves the symbol
 * objrt_foundation_imported in every file that includes it; if that is present, objrt-link asks for
 * each group below when the program does what its comment says.
 */
#ifndef OBJRT_FOUNDATION_HOOKS_H
#define OBJRT_FOUNDATION_HOOKS_H

#include <objc/objc.h>
#include <objrt/frame.h>

/* The program links objc_exception_throw. */

/* Returns an autoreleased NSException. */
OBJC_EXPORT id objrt_foundation_exception(const char *name, const char *reason);
/* Writes "name: reason" for an NSException, or the text of an NSString; otherwise returns NO. */
OBJC_EXPORT BOOL objrt_foundation_describe_exception(id thrown, char *text, size_t size);

/*
 * The program sends or implements methodSignatureForSelector:,
 * instanceMethodSignatureForSelector: or forwardInvocation:, or makes selectors from names.
 */

/*
 * Forwards the captured send, for which forwardingTargetForSelector: found no target, and leaves
 * the result in the frame. Returns NO if the receiver gave no signature or cannot be asked for one.
 */
OBJC_EXPORT BOOL objrt_foundation_forward(struct objrt_frame *frame);

/* The program sends description or debugDescription. This lies beside NSObject's. */
OBJC_EXPORT const char objrt_foundation_description;

#endif
