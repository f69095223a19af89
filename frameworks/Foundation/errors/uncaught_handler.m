/* uncaught_handler.m: Foundation's name for the runtime's uncaught-exception hook. */
#include <Foundation/NSException.h>
#include <objc/objc-exception.h>
#include <stdatomic.h>

static NSUncaughtExceptionHandler *_Atomic current_handler;

static void call_handler(id exception)
{
    NSUncaughtExceptionHandler *handler = atomic_load(&current_handler);
    if (handler)
        handler(exception);
}

void NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler *handler)
{
    atomic_store(&current_handler, handler);
    objc_setUncaughtExceptionHandler(handler ? call_handler : NULL);
}

NSUncaughtExceptionHandler *NSGetUncaughtExceptionHandler(void)
{
    return atomic_load(&current_handler);
}
