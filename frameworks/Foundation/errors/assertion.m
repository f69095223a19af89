/* assertion.m: what a failed NSAssert does. */
#include "../strings/string_storage.h"

#include <Foundation/NSException.h>

void objrt_assertion_failed(const char *function, const char *file, int line, NSString *format, ...)
{
    NSLog(@"*** Assertion failure in %s, %s:%d", function, file, line);
    SCOPED_BUFFER(reason);
    if (format) {
        va_list arguments;
        va_start(arguments, format);
        objrt_append_format(&reason, format, arguments);
        va_end(arguments);
    }
    objrt_buffer_append(&reason, "", 1);
    objrt_raise("NSInternalInconsistencyException", "%s", reason.bytes);
}
