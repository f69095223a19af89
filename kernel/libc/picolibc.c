/* picolibc.c: picolibc's hooks. Each context builds its own line, so lines stay whole. */
#include <kernel/kernel.h>
#include <stdio-bufio.h>
#include <stdio.h>
#include <unistd.h>

#include "kernel/console/console.h"
#include "kernel/cpu/context.h"
#include "kernel/libc/libc.h"
#include "kernel/libc/lock.h"

typedef void (*constructor)(void);
extern const constructor __preinit_array_start[], __preinit_array_end[];
extern const constructor __init_array_start[], __init_array_end[];

struct __lock __lock___libc_recursive_mutex;

static struct line {
    _Alignas(CACHE_LINE) size_t size;
    char text[CONSOLE_LINE_SIZE];
} lines[CONTEXT_COUNT];

static void run_each(const constructor *next, const constructor *end)
{
    while (next != end)
        (*next++)();
}

/* picolibc's own function looks for symbols that only picolibc's linker script defines. */
void libc_run_constructors(void)
{
    run_each(__preinit_array_start, __preinit_array_end);
    run_each(__init_array_start, __init_array_end);
}

void libc_flush(void)
{
    struct line *line = &lines[running_context_index()];
    size_t size = line->size;
    line->size = 0;
    console_write(line->text, size);
}

size_t libc_unflushed(size_t context_index, const char **text)
{
    *text = lines[context_index].text;
    return lines[context_index].size;
}

static int put(char byte, FILE *stream)
{
    (void)stream;
    struct line *line = &lines[running_context_index()];
    line->text[line->size++] = byte;
    if (byte == '\n' || line->size == sizeof line->text)
        libc_flush();
    return (unsigned char)byte;
}

static int flush(FILE *stream)
{
    (void)stream;
    libc_flush();
    return 0;
}

static int get(FILE *stream)
{
    (void)stream;
    libc_flush();
    int byte = console_read_text();
    return byte < 0 ? _FDEV_EOF : byte;
}

static struct __file input = FDEV_SETUP_STREAM(NULL, get, NULL, _FDEV_SETUP_READ);
static struct __file output = FDEV_SETUP_STREAM(put, NULL, flush, _FDEV_SETUP_WRITE);
static struct __file errors = FDEV_SETUP_STREAM(put, NULL, flush, _FDEV_SETUP_WRITE);

/* Weak, so that a program can supply streams of its own. */
WEAK FILE *const stdin = &input;
WEAK FILE *const stdout = &output;
WEAK FILE *const stderr = &errors;

/* picolibc's own knows only the streams that fopen and fdopen make. */
WEAK int fileno(FILE *stream)
{
    if (stream->flags & __SBUF)
        return (int)(intptr_t)((struct __file_bufio *)stream)->ptr;
    if (stream == stdin)
        return STDIN_FILENO;
    if (stream == stdout)
        return STDOUT_FILENO;
    return stream == stderr ? STDERR_FILENO : fail_with(EBADF);
}
