/* unrecognized.m: recognizes the exception for an unknown selector, which needs Foundation. */
#include "support.h"
#import <Foundation/Foundation.h>

BOOL raises_unrecognized(const char *reason, void (^body)(void))
{
    @try {
        body();
    } @catch (NSException *exception) {
        return [exception.name isEqualToString:NSInvalidArgumentException] &&
               strncmp(exception.reason.UTF8String, reason, strlen(reason)) == 0;
    }
    return NO;
}
