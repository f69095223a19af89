/* known_class.c: tells a class from a stray pointer, so that misuse gets a clear message. */
#include "classes/class.h"
#include "support/arena.h"
#include "support/fatal.h"

/* Weak, so that a missing linker fragment is reported by objrt-link, which can say so. */
extern const char objrt_metadata_start[] IF_LINKED, objrt_metadata_end[] IF_LINKED;

static bool holds_metadata(uintptr_t address)
{
    return address % sizeof(addr32_t) == 0 && ((address >= (uintptr_t)objrt_metadata_start &&
                                                address < (uintptr_t)objrt_metadata_end) ||
                                               objrt_arena_contains(address));
}

/* A real class's data lies in the image's metadata or the arena, and points back to the class. */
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
