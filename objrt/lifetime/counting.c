/* counting.c: reference counts. */
#include "lifetime/counting.h"

#include "lifetime/destruction.h"
#include "lifetime/teardown.h"

/*
 * Stands in for teardown.c's in a program that can build no chain. A weak reference would do, but
 * the compiler makes no tail call to one, and a deep release would take more stack.
 */
__attribute__((weak)) void objrt_take_deep_step(id obj, enum step step)
{
    (step == STEP_DEALLOC ? send_dealloc : send_release)(obj);
}

static NOINLINE void dealloc_nested(id obj) { take_step(obj, STEP_DEALLOC, send_dealloc); }
static NOINLINE void release_nested(id obj) { take_step(obj, STEP_RELEASE, send_release); }

/* Releases, ignoring any override of -release. */
static NOINLINE void root_release(id obj)
{
    uintptr_t isa;
    if (!root_release_was_last(obj, &isa))
        return;
    if (class_flags(isa_class(isa)) & (CLASS_CUSTOM_DEALLOC | CLASS_HAS_CXX_DESTRUCT) ||
        isa & ISA_HAS_ASSOCIATIONS)
        dealloc_nested(obj);
    else
        dispose_plain(obj, isa); /* all that NSObject's -dealloc would do */
}

BOOL _objc_rootTryRetain(id obj) { return !is_real_object(obj) || root_try_retain(obj); }

id _objc_rootRetain(id obj)
{
    _objc_rootTryRetain(obj);
    return obj;
}

void _objc_rootRelease(id obj)
{
    if (is_real_object(obj))
        root_release(obj);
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
        release_nested(obj);
    else
        root_release(obj);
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
