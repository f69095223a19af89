/*
 * arc4random.c: a generator for each context, so that none needs a lock.
 *
 * The C library's arc4random_uniform calls these.
 */
#include <errno.h>
#include <kernel/kernel.h>
#include <stdlib.h>
#include <unistd.h>

#include "kernel/cpu/context.h"
#include "kernel/libc/random/generator.h"

static struct stream {
    _Alignas(CACHE_LINE) struct generator generator;
    bool is_keyed;
} streams[CONTEXT_COUNT];

__attribute__((weak)) void arc4random_buf(void *bytes, size_t size)
{
    struct stream *stream = &streams[running_context_index()];
    if (!stream->is_keyed && getentropy(stream->generator.key, sizeof stream->generator.key) != 0)
        kernel_panic(errno == ENOSYS
                         ? "arc4random has no source of entropy: start the image with objrt-run, "
                           "give the device tree an rng-seed, or define getentropy"
                         : "arc4random: the source of entropy has failed");
    stream->is_keyed = true;
    generator_read(&stream->generator, bytes, size);
}

__attribute__((weak)) uint32_t arc4random(void)
{
    uint32_t value;
    arc4random_buf(&value, sizeof value);
    return value;
}
