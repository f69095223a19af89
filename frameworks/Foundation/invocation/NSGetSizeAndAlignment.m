/* NSGetSizeAndAlignment.m: measures a type. It stands alone so that using it links no class. */
#include "invocation_private.h"

const char *NSGetSizeAndAlignment(const char *type, NSUInteger *size, NSUInteger *alignment)
{
    if (!type)
        objrt_raise(INVALID_ARGUMENT, "%s: the type is NULL", __func__);
    struct objrt_type measured;
    struct objrt_type_error error;
    const char *rest = objrt_type_measure(type, &measured, &error);
    if (!rest)
        raise_type_error(__func__, type, &error);
    if (size)
        *size = measured.size;
    if (alignment)
        *alignment = measured.alignment;
    return rest;
}
