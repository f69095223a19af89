/* type_strings.c: fuzzes the type parser, the placing of arguments and the method_* functions. */
#include "fuzz_input.h"

#include <assert.h>
#include <objc/runtime.h>
#include <objrt/frame.h>
#include <objrt/types.h>

#define V_SIZE 16

/* Here a Method is its own type string. */
const char *method_getTypeEncoding(Method method) { return (const char *)method; }

static void check_error(const char *text, const struct objrt_type_error *error)
{
    assert(error->cause && *error->cause);
    assert(error->position <= strlen(text));
}

static void check_measure(const char *text)
{
    struct objrt_type type;
    struct objrt_type_error error;
    const char *end = objrt_type_measure(text, &type, &error);
    if (!end) {
        check_error(text, &error);
        return;
    }
    assert(end > text && end == objrt_type_skip(text));
    assert(type.size <= OBJRT_TYPE_MAX_SIZE);
    assert(__builtin_popcount(type.alignment) == 1 && type.size % type.alignment == 0);
    assert(!type.float_size || (type.size && type.size % type.float_size == 0));
}

/* Marks the bytes as taken; AddressSanitizer catches any outside the record. */
static void claim(char *record, size_t offset, size_t size)
{
    assert(size == 0 || !memchr(record + offset, 1, size));
    memset(record + offset, 1, size);
}

static void check_no_value_overlaps(const struct objrt_signature *signature)
{
    char *record = calloc(signature->record_size, 1);
    assert(record && signature->record_size % V_SIZE == 0 && signature->stack_bytes % V_SIZE == 0);
    claim(record, OBJRT_FRAME_X8, OBJRT_FRAME_V - OBJRT_FRAME_X8);
    for (unsigned i = 0; i <= signature->argument_count; i++) {
        const struct objrt_value *value = &signature->values[i];
        size_t parts = value->part_size ? value->size / value->part_size : 0;
        claim(record, value->offset, parts ? parts * V_SIZE : value->size);
        if (value->by_address && i > 0)
            claim(record, value->address_offset, sizeof(void *));
    }
    free(record);
}

static void check_signature(char *text)
{
    size_t size = objrt_signature_size(text);
    struct objrt_signature *signature = malloc(size);
    struct objrt_type_error error;
    assert(signature);
    if (objrt_signature_parse(text, signature, size, &error)) {
        check_no_value_overlaps(signature);
        unsigned count = signature->argument_count;
        assert(count == method_getNumberOfArguments((Method)text));
        char *last = count ? method_copyArgumentType((Method)text, count - 1)
                           : method_copyReturnType((Method)text);
        assert(strcmp(last, signature->values[count].type) == 0);
        free(last);
    } else {
        check_error(text, &error);
    }
    free(signature);
}

static void check_method_functions(Method method)
{
    char buffer[5];
    char *result = method_copyReturnType(method);
    method_getReturnType(method, buffer, sizeof buffer);
    assert(strncmp(buffer, result, sizeof buffer) == 0);
    free(result);

    unsigned count = method_getNumberOfArguments(method);
    assert(!method_copyArgumentType(method, count));
    char *argument = method_copyArgumentType(method, count / 2);
    method_getArgumentType(method, count / 2, buffer, sizeof buffer);
    assert((argument != NULL) == (count > 0));
    assert(strncmp(buffer, argument ? argument : "", sizeof buffer) == 0);
    free(argument);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = copy_as_string(data, size);
    check_measure(text);
    check_signature(text);
    check_method_functions((Method)text);
    free(text);
    return 0;
}
