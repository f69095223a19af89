/* objc-exception.h: what @throw and @catch compile to, and the hooks that change them. */
#ifndef OBJC_EXCEPTION_H
#define OBJC_EXCEPTION_H

#include <objc/objc.h>

/* Returns the object to throw in place of `exception`. */
typedef id (*objc_exception_preprocessor)(id exception);
/* Returns nonzero if a clause that names `catch_type` takes `exception`. */
typedef int (*objc_exception_matcher)(Class catch_type, id exception);
/* Runs when nothing catches `exception`; the program stops when it returns. */
typedef void (*objc_uncaught_exception_handler)(id exception);

OBJC_EXPORT OBJC_NORETURN void objc_exception_throw(id exception);
OBJC_EXPORT OBJC_NORETURN void objc_exception_rethrow(void);
OBJC_EXPORT id objc_begin_catch(void *unwind_exception);
OBJC_EXPORT void objc_end_catch(void);
OBJC_EXPORT OBJC_NORETURN void objc_terminate(void);

/* Each returns the hook that it replaces. */
OBJC_EXPORT objc_exception_preprocessor objc_setExceptionPreprocessor(objc_exception_preprocessor);
OBJC_EXPORT objc_exception_matcher objc_setExceptionMatcher(objc_exception_matcher);
OBJC_EXPORT objc_uncaught_exception_handler
    objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler);

#endif
