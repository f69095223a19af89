/* byte_description.m: writes short runs of bytes whole, and only the ends of long ones. */
#include "byte_description.h"

#include "../strings/string_storage.h"

#include <stdio.h>

enum { GROUP = 4, HEAD = 16, TAIL = 8 };

static void append_hex(struct buffer *buffer, const unsigned char *bytes, size_t size, BOOL grouped)
{
    static const char digits[] = "0123456789abcdef";
    for (size_t i = 0; i < size; i++) {
        char text[] = {digits[bytes[i] >> 4], digits[bytes[i] & 15], ' '};
        objrt_buffer_append(buffer, text, grouped && i % GROUP == GROUP - 1 ? 3 : 2);
    }
}

NSString *objrt_create_byte_description(const void *bytes, size_t size)
{
    SCOPED_BUFFER(buffer);
    buffer.size = (size_t)snprintf(buffer.bytes, buffer.capacity, "{length = %lu, bytes = 0x",
                                   (unsigned long)size);
    if (size <= HEAD + TAIL) {
        append_hex(&buffer, bytes, size, NO);
    } else {
        append_hex(&buffer, bytes, HEAD, YES);
        objrt_buffer_append_string(&buffer, "... ");
        append_hex(&buffer, (const unsigned char *)bytes + size - TAIL, TAIL, YES);
    }
    objrt_buffer_append_string(&buffer, "}");
    return objrt_string_create(text_of_buffer(&buffer));
}
