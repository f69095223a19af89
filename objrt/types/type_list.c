/* type_list.c: walks the types in a method's type string, whatever their layout. */
#include "types/type_list.h"

#include "types/type_parser.h"

/* Returns the start of the following type, or NULL if none starts at `type`. */
static const char *step(const char *type, size_t *length)
{
    const char *next = objrt_type_skip(type);
    if (!next)
        return NULL;
    *length = (size_t)(next - type);
    while (is_digit(*next))
        next++;
    return next == type ? NULL : next;
}

size_t objrt_types_count(const char *types)
{
    size_t count = 0, length;
    while ((types = step(types, &length)))
        count++;
    return count;
}

const char *objrt_types_find(const char *types, size_t index, size_t *length)
{
    for (const char *next; (next = step(types, length)); types = next) {
        if (index-- == 0)
            return types;
    }
    *length = 0;
    return NULL;
}
