/* catcher.m: catches for cleanups.mm, which must have no @catch of its own. */
#include <objc/objc.h>

BOOL throws(void (*function)(void))
{
    @try {
        function();
    } @catch (id error) {
        return YES;
    }
    return NO;
}
