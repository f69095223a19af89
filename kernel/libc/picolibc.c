/* picolibc.c: picolibc's standard streams. Each context builds its own line, so lines stay whole.
 */
#include <kernel/kernel.h>
#include <stdio.h>

#include "kernel/console.h"
#include "kernel/context.h"
#include "kernel/libc/libc.h"
#include "kernel/libc/lock.h"

void __libc_init_array(void);

struct __lock __lock___libc_recursive_mutex;

static struct line {
    _Alignas(CACHE_LINE) size_t size;
    char text[CONSOLE_LINE_SIZE];
} lines[CONTEXT_COUNT];

void libc_run_constructors(void) { __libc_init_array(); }

void libc_flush(void)
{
    struct line *line = &lines[current_context_index()];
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
    struct line *line = &lines[current_context_index()];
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

/* Weak, so that a program can supply streams of its own. */
__attribute__((weak)) FILE *const stdin = &input;
__attribute__((weak)) FILE *const stdout = &output;
__attribute__((weak)) FILE *const stderr = &output;
