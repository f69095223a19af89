/*
 * format.c: a libFuzzer target for Foundation's formatter and the UTF-8 code under it.
 *
 * The input is the format. Arguments are made up, of whichever type the formatter asks for.
 */
#include "frameworks/Foundation/text/format.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

void *objrt_port_alloc(size_t size) { return malloc(size); }
void objrt_port_free(void *memory) { free(memory); }

void objrt_port_fatal(const char *message)
{
    puts(message);
    abort();
}

struct made_up_arguments {
    struct format_arguments interface;
    uint64_t state;
};

static union format_value make_up(struct format_arguments *arguments, enum format_type type)
{
    /* Terminated, whether it is read as bytes, as UTF-16 or as UTF-32. */
    static const uint32_t text[] = {0xa9c32541, 0xde00d83d, 0x1f600, 0};
    uint64_t *state = &((struct made_up_arguments *)arguments)->state;
    *state = *state * 6364136223846793005 + 1442695040888963407;
    uint64_t bits = *state ^ *state >> 29;
    /* Small values mostly, since widths are among them. */
    long long integer = (long long)bits >> (bits >> 8 & 3 ? 57 : bits >> 10 & 63);
    switch (type) {
    case FORMAT_INT:
        return (union format_value){.integer = (int)integer};
    case FORMAT_LONG:
    case FORMAT_DOUBLE:
        return (union format_value){.integer = integer};
    case FORMAT_LONG_DOUBLE:
        return (union format_value){.long_real = (long double)integer / 3};
    case FORMAT_POINTER:
        return (union format_value){.pointer = bits >> 20 & 7 ? text + (bits >> 24 & 3) : NULL};
    default:
        abort();
    }
}

static void describe(struct buffer *output, const void *object)
{
    assert(object);
    objrt_text_append(output, text_of_c_string("%n \xc3\xa9"));
}

/* Counting, seeking and reading must agree on well-formed text. */
static void check_indexing(struct text text)
{
    struct unit_reader reader = {text, 0};
    size_t units = 0;
    while (read_unit(&reader) != NO_MORE_UNITS)
        units++;
    assert(units == objrt_text_units(text));

    struct text_place end = {(uint32_t)units, (uint32_t)text.size};
    struct text_place forwards = text_seek(text, (struct text_place){0, 0}, units / 2);
    struct text_place backwards = text_seek(text, end, units / 2);
    assert(forwards.index == backwards.index && forwards.offset == backwards.offset);
    assert(objrt_text_units((struct text){text.bytes, forwards.offset}) == forwards.index);
    assert(units / 2 - forwards.index <= 1);
}

/* Text is strict UTF-8 exactly if each character is in range and encodes back to its bytes. */
static void check_validity(struct text text)
{
    SCOPED_BUFFER(encoded);
    struct text rest = text;
    while (rest.size > 0) {
        struct text after = rest;
        uint32_t character = text_take(&after);
        encoded.size = 0;
        objrt_text_append_character(&encoded, character);
        if (is_high_surrogate(character) || is_low_surrogate(character) ||
            encoded.size != rest.size - after.size ||
            memcmp(encoded.bytes, rest.bytes, encoded.size) != 0)
            break;
        rest = after;
    }
    assert(objrt_text_valid_size(text) == text.size - rest.size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct text format = {(const char *)data, size};
    SCOPED_BUFFER(output);
    SCOPED_BUFFER(field);
    struct made_up_arguments arguments = {{make_up, describe}, size};
    const char *problem = objrt_format(&output, &field, format, &arguments.interface);
    if (objrt_text_valid_size(format) == size)
        check_indexing(text_of_buffer(&output));
    if (!memchr(data, '%', size))
        assert(!problem && output.size == size && memcmp(output.bytes, data, size) == 0);

    check_validity(format);
    SCOPED_BUFFER(repaired);
    objrt_text_append_untrusted(&repaired, format);
    assert(objrt_text_valid_size(text_of_buffer(&repaired)) == repaired.size);
    check_indexing(text_of_buffer(&repaired));
    return 0;
}
