/* class.c: a class's basic facts, its writable state and its fast paths. */
#include "classes/class.h"

#include "dispatch/logging.h"
#include "lifetime/isa.h"
#include "support/arena.h"
#include "support/fatal.h"

/* Weak, so that a missing linker fragment is reported by objrt-link, which can say so. */
extern const char objrt_metadata_start[] IF_LINKED, objrt_metadata_end[] IF_LINKED;

bool objrt_logs_messages;

/* Larger objects are zeroed faster by memset, on the slow path. */
enum { FAST_ALLOC_LIMIT = 256 };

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
    class_rw_t *rw = objrt_realize_nolock(cls);
    if (rw == NULL)
        objrt_arena_exhausted("a class's state");
    return rw;
}

void objrt_refresh_fast_paths_nolock(Class cls)
{
    assert_runtime_locked();
    unsigned flags = cls->flags;
    if (!(flags & CLASS_INITIALIZED))
        return;
    const class_ro_t *ro = class_ro(cls);

    /* A real +initialize that came at run time has no thunks; the cache has its own barrier. */
    bool lacks_barriers =
        (flags & (CLASS_RAN_INITIALIZE | CLASS_ROW_HAS_BARRIERS)) == CLASS_RAN_INITIALIZE;
    bool uses_table =
        ro->own_row != 0 && !lacks_barriers && !(flags & CLASS_ROW_PARKED) && !objrt_logs_messages;
    store_release(&cls->row, uses_table ? ro->own_row : objrt_image.table);

    store_relaxed(&cls->count_floor,
                  flags & CLASS_CUSTOM_COUNTING ? COUNT_FLOOR_CLOSED : COUNT_FLOOR_OPEN);

    bool is_plain = !(flags & (CLASS_META | CLASS_HAS_CXX_CONSTRUCT | CLASS_OVER_ALIGNED)) &&
                    class_of_pair(class_in_isa(cls)) == cls &&
                    !(class_in_isa(cls)->flags & CLASS_CUSTOM_ALLOCATION) &&
                    ro->instance_size <= FAST_ALLOC_LIMIT;
    uint16_t size =
        (uint16_t)__builtin_align_up(ro->instance_size | !ro->instance_size, OBJECT_ALIGNMENT);
    store_release(&cls->fast_alloc_size, is_plain ? size : (uint16_t)0);
}

static bool holds_metadata(uintptr_t address)
{
    return address % sizeof(addr32_t) == 0 && ((address >= (uintptr_t)objrt_metadata_start &&
                                                address < (uintptr_t)objrt_metadata_end) ||
                                               objrt_arena_contains(address));
}

SMALL bool objrt_is_known_class(Class cls)
{
    if (cls == Nil || (uintptr_t)cls % _Alignof(struct objc_class) != 0)
        return false;
    addr32_t data = load_acquire(&cls->bits);
    if (data & BITS_REALIZED && holds_metadata(data - BITS_REALIZED))
        data = AT(class_rw_t, data - BITS_REALIZED)->ro;
    return holds_metadata(data) && AT(class_ro_t, data)->self == (uintptr_t)cls;
}

void objrt_require_class(Class cls, const char *caller)
{
    if (cls != Nil && ((intptr_t)cls < 0 || !objrt_is_known_class(cls)))
        objrt_fatal("%s was given %p, which is no known class", caller, (void *)cls);
}

const char *class_getName(Class cls) { return cls ? AT(const char, class_ro(cls)->name) : "nil"; }

BOOL class_isMetaClass(Class cls) { return cls && class_flags(cls) & CLASS_META; }

Class class_getSuperclass(Class cls) { return cls ? class_superclass(cls) : Nil; }

size_t class_getInstanceSize(Class cls)
{
    return cls ? __builtin_align_up((size_t)class_ro(cls)->instance_size, sizeof(void *)) : 0;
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
