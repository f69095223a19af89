/* buffer.h: scratch bytes that grow, on the stack while they are few. */
#pragma once

#include "memory.h"

#include <string.h>

struct buffer {
    char *bytes;
    size_t size, capacity;
    _Alignas(void *) char local[128];
};

static inline void buffer_init(struct buffer *buffer)
{
    buffer->bytes = buffer->local;
    buffer->size = 0;
    buffer->capacity = sizeof buffer->local;
}

static inline void buffer_free(struct buffer *buffer)
{
    if (buffer->bytes != buffer->local)
        objrt_port_free(buffer->bytes);
}

/* Declares a buffer that is freed when its scope ends, also by an exception. */
#define SCOPED_BUFFER(name) \
    __attribute__((cleanup(buffer_free))) struct buffer name; \
    buffer_init(&(name))

void objrt_buffer_grow(struct buffer *buffer, size_t extra);

/* Returns room for `extra` more bytes, which are not yet counted in the size. */
static inline char *buffer_reserve(struct buffer *buffer, size_t extra)
{
    if (extra > buffer->capacity - buffer->size)
        objrt_buffer_grow(buffer, extra);
    return buffer->bytes + buffer->size;
}

void objrt_buffer_append(struct buffer *buffer, const void *bytes, size_t size);
void objrt_buffer_append_string(struct buffer *buffer, const char *string);
void objrt_buffer_append_spaces(struct buffer *buffer, size_t count);
