/* method_types.c: the runtime functions that pick a method's type string apart. */
#include "types/type_list.h"

#include <objc/runtime.h>
#include <stdlib.h>
#include <string.h>

#define RESULT 0
#define FIRST_ARGUMENT ((size_t)1)

static const char *types_of(Method method)
{
    const char *types = method ? method_getTypeEncoding(method) : NULL;
    return types ? types : "";
}

/* Like strncpy, as in objc4: the rest is zeroed, and a type that fills the buffer has no NUL. */
static void get_type(Method method, size_t index, char *buffer, size_t size)
{
    if (!buffer)
        return;
    size_t length;
    const char *type = objrt_types_find(types_of(method), index, &length);
    memset(buffer, 0, size);
    if (type)
        memcpy(buffer, type, length < size ? length : size);
}

static char *copy_type(Method method, size_t index)
{
    size_t length;
    const char *type = objrt_types_find(types_of(method), index, &length);
    if (!type && index != RESULT)
        return NULL;
    char *copy = calloc(length + 1, 1);
    return copy && type ? memcpy(copy, type, length) : copy;
}

unsigned int method_getNumberOfArguments(Method method)
{
    size_t count = objrt_types_count(types_of(method));
    return count ? (unsigned int)(count - FIRST_ARGUMENT) : 0;
}

char *method_copyReturnType(Method method) { return method ? copy_type(method, RESULT) : NULL; }

char *method_copyArgumentType(Method method, unsigned int index)
{
    return copy_type(method, FIRST_ARGUMENT + index);
}

void method_getReturnType(Method method, char *buffer, size_t size)
{
    get_type(method, RESULT, buffer, size);
}

void method_getArgumentType(Method method, unsigned int index, char *buffer, size_t size)
{
    get_type(method, FIRST_ARGUMENT + index, buffer, size);
}
