/* libc.c: a vsnprintf for the runtime's messages, as Debian's picolibc uses SIMD in its own. */
#include <stdio.h>

struct text_stream {
    FILE stream;
    char *next;
    size_t room; /* including the final NUL */
};

static int put(char c, FILE *stream)
{
    struct text_stream *text = (struct text_stream *)stream;
    if (text->room > 1) {
        *text->next++ = c;
        text->room--;
    }
    return (unsigned char)c;
}

int vsnprintf(char *buffer, size_t size, const char *format, va_list arguments)
{
    struct text_stream text = {FDEV_SETUP_STREAM(put, NULL, NULL, _FDEV_SETUP_WRITE), buffer, size};
    int length = vfprintf(&text.stream, format, arguments);
    if (size > 0)
        *text.next = '\0';
    return length;
}
