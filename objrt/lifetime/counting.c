/* counting.c: reference counts. */
#include "lifetime/counting.h"

#include "support/send.h"

BOOL _objc_rootTryRetain(id obj) { return !is_real_object(obj) || root_try_retain(obj); }

id _objc_rootRetain(id obj)
{
    _objc_rootTryRetain(obj);
    return obj;
}

void _objc_rootRelease(id obj)
{
    if (is_real_object(obj) && root_release_was_last(obj))
        message_void(obj, SELECTOR("dealloc"));
}

BOOL _objc_rootIsDeallocating(id obj)
{
    return is_real_object(obj) && isa_is_dying(load_relaxed(isa_of(obj)));
}

uintptr_t _objc_rootRetainCount(id obj)
{
    uintptr_t isa = is_real_object(obj) ? load_relaxed(isa_of(obj)) : 0;
    return isa & ISA_COUNTED && !(isa & ISA_PINNED) ? isa / ISA_ONE : UINTPTR_MAX;
}

NOINLINE id objrt_retain_slowly(id obj)
{
    if (count_floor(obj) == COUNT_FLOOR_CLOSED)
        return message(obj, SELECTOR("retain"));
    return _objc_rootRetain(obj);
}

NOINLINE void objrt_release_slowly(id obj)
{
    if (UNLIKELY(count_floor(obj) == COUNT_FLOOR_CLOSED))
        message_void(obj, SELECTOR("release"));
    else if (root_release_was_last(obj))
        message_void(obj, SELECTOR("dealloc"));
}

id objc_retain(id obj) { return retain(obj); }
void objc_release(id obj) { release(obj); }

void objc_storeStrong(id *location, id obj)
{
    id old = *location;
    if (old == obj)
        return;
    retain(obj);
    *location = obj;
    release(old);
}
