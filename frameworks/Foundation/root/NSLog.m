/* NSLog.m: prints formatted text through the port, a line at a time. */
#include "../strings/string_storage.h"

void NSLogv(NSString *format, va_list arguments)
{
    SCOPED_BUFFER(buffer);
    objrt_append_format(&buffer, format, arguments);
    if (buffer.size > 0 && buffer.bytes[buffer.size - 1] == '\n')
        buffer.size--;
    objrt_buffer_append(&buffer, "", 1);
    /* The port takes C strings, so a NUL in the text ends a line too and nothing is lost. */
    for (char *line = buffer.bytes; line < buffer.bytes + buffer.size;) {
        size_t size = strcspn(line, "\n");
        line[size] = '\0';
        objrt_port_log(line);
        line += size + 1;
    }
}

void NSLog(NSString *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    NSLogv(format, arguments);
    va_end(arguments);
}
