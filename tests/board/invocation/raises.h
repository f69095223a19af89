/* raises.h: checks that a statement raises NSInvalidArgumentException, and for the right reason. */
#ifndef INVOCATION_RAISES_H
#define INVOCATION_RAISES_H

#import <Foundation/Foundation.h>
#include <objrt/selftest.h>
#include <string.h>

/* Returns `expected` if the block raises with it in the reason; otherwise, what happened. */
static inline const char *raised(const char *expected, void (^block)(void))
{
    @try {
        block();
    } @catch (NSException *exception) {
        __autoreleasing NSException *kept = exception;
        if (![kept.name isEqual:NSInvalidArgumentException])
            return kept.name.UTF8String;
        return strstr(kept.reason.UTF8String, expected) ? expected : kept.reason.UTF8String;
    }
    return "no exception";
}

#define CHECK_RAISES(text, ...) \
    do { \
        const char *outcome = raised(text, ^{ \
            __VA_ARGS__; \
        }); \
        CHECK_STR(outcome, text); \
    } while (0)

#endif
