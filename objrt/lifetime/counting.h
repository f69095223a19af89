/* counting.h: retain and release, with their fast paths inline for the runtime's own callers. */
#ifndef OBJRT_COUNTING_H
#define OBJRT_COUNTING_H

#include <objc/objc-arc.h>

#include "lifetime/isa.h"

id objrt_retain_slowly(id obj);
void objrt_release_slowly(id obj);

INLINE id retain(id obj)
{
    return !is_real_object(obj) || retain_quickly(obj) ? obj : objrt_retain_slowly(obj);
}

INLINE void release(id obj)
{
    if (is_real_object(obj) && !release_quickly(obj))
        objrt_release_slowly(obj);
}

#endif
