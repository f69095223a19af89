/* fatal.c: stops the program with a formatted message. */
#include "support/fatal.h"

#include <objrt/port.h>
#include <stdio.h>

enum { MESSAGE_LIMIT = 2048 };

COLD size_t objrt_message_size(const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    size_t length = (size_t)vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    return length < MESSAGE_LIMIT ? length + 1 : MESSAGE_LIMIT;
}

COLD void objrt_fatal(const char *format, ...)
{
    FORMAT_MESSAGE(message, format);
    objrt_port_fatal(message);
}

COLD void objrt_heap_exhausted(const char *what)
{
    objrt_fatal("out of memory: the heap has no room for " NAME_FORMAT
                "; give objrt_port_alloc more RAM",
                what);
}
