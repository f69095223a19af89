/* fatal.h: stops the program with a formatted message. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

#include "support/compiler.h"

/* Prints a class or selector name, cut short so that it cannot crowd out the rest of a message. */
#define NAME_FORMAT "%.400s"

/* The buffer size for this message, capped at what any stack can afford. */
size_t objrt_message_size(const char *format, va_list arguments);

/* Declares `text` on the stack, formatted from a function's variable arguments. */
#define FORMAT_MESSAGE(text, format) \
    va_list text##_arguments; \
    va_start(text##_arguments, format); \
    char(text)[objrt_message_size(format, text##_arguments)]; \
    vsnprintf(text, sizeof(text), format, text##_arguments); \
    va_end(text##_arguments)

/* Safe with any lock held. */
NORETURN __attribute__((cold, format(printf, 1, 2))) void objrt_fatal(const char *format, ...);

/* Stops the program, saying that objrt_port_alloc had no room for `what`. */
NORETURN __attribute__((cold)) void objrt_heap_exhausted(const char *what);
