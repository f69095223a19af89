/* uncaught_handler.m: Foundation's name for the runtime's uncaught-exception hook. */
#include <Foundation/NSException.h>
#include <objc/objc-exception.h>
#include <stdatomic.h>

static NSUncaughtExceptionHandler *_Atomic current_handler;

void NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler *handler)
{
    atomic_store(&current_handler, handler);
    objc_setUncaughtExceptionHandler((objc_uncaught_exception_handler)handler);
}

NSUncaughtExceptionHandler *NSGetUncaughtExceptionHandler(void)
{
    return atomic_load(&current_handler);
}
