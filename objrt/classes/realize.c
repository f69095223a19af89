/* realize.c: gives a class its class_rw_t on first need, and keeps its version there. */
#include "classes/class.h"
#include "support/arena.h"

class_rw_t *objrt_realize_nolock(Class cls)
{
    assert_runtime_locked();
    class_rw_t *rw = class_rw(cls);
    if (rw == NULL && (rw = objrt_arena_alloc_nolock(sizeof *rw)) != NULL) {
        rw->ro = cls->bits;
        store_release(&cls->bits, ADDRESS_OF(rw) + BITS_REALIZED);
    }
    return rw;
}

SMALL class_rw_t *objrt_realize_or_stop_nolock(Class cls)
{
    assert_runtime_locked();
    class_rw_t *rw = objrt_realize_nolock(cls);
    if (rw == NULL)
        objrt_arena_exhausted("a class's state");
    return rw;
}

/* As in objc4, a metaclass's version starts at 7. */
static int first_version(Class cls) { return class_isMetaClass(cls) ? 7 : 0; }

int class_getVersion(Class cls)
{
    class_rw_t *rw = cls ? class_rw(cls) : NULL;
    return first_version(cls) ^ (rw ? load_relaxed(&rw->version_change) : 0);
}

void class_setVersion(Class cls, int version)
{
    objrt_require_class(cls, __func__);
    if (cls == Nil)
        return;
    objrt_arena_make_room(0);
    interrupts_t interrupts = runtime_lock();
    store_relaxed(&objrt_realize_or_stop_nolock(cls)->version_change, version ^ first_version(cls));
    runtime_unlock(interrupts);
}
