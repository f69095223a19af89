/*
 * isa.h: an object's first word, which holds its class and its reference count.
 *
 *   bits 0-31   the class
 *   bit  32     counted. With a zero high half the word is never written, and may be in flash.
 *   bits 33-34  it has had a weak reference; an association
 *   bit  35     its memory came from allocate_aligned
 *   bits 36-62  the count: 0 once the object is dying
 *   bit  63     the count overflowed and is pinned: the object lives for ever
 *
 * So as a signed number the word is below two counts whenever a retain or release needs care. The
 * fast paths compare it with the class's count_floor, which no word reaches while the class is
 * uninitialized or counts for itself. One comparison then stands for every check.
 */
#ifndef OBJRT_ISA_H
#define OBJRT_ISA_H

#include "classes/class.h"

#define ISA_CLASS_MASK 0xffffffffUL
#define ISA_COUNTED (1UL << 32)
#define ISA_WEAKLY_REFERENCED (1UL << 33)
#define ISA_HAS_ASSOCIATIONS (1UL << 34)
#define ISA_OVER_ALIGNED (1UL << 35)
#define ISA_ONE (1UL << 36)
#define ISA_PINNED (1UL << 63)
#define COUNT_FLOOR_OPEN ((int64_t)(2 * ISA_ONE))

/* Neither nil nor a tagged pointer. */
INLINE bool is_real_object(id obj) { return (intptr_t)obj > 0; }

INLINE uintptr_t *isa_of(id obj) { return (uintptr_t *)(void *)obj; }
INLINE uintptr_t isa_of_new_object(Class cls) { return (uintptr_t)cls | ISA_COUNTED | ISA_ONE; }
INLINE Class isa_class(uintptr_t isa) { return AT(struct objc_class, (addr32_t)isa); }
INLINE bool isa_is_dying(uintptr_t isa) { return isa & ISA_COUNTED && isa < ISA_ONE; }

/* Counted, not dying and not pinned. */
INLINE bool isa_is_counting(uintptr_t isa) { return (intptr_t)isa >= (intptr_t)ISA_ONE; }

/* Sets a flag, if the object is counted. Returns the isa as it was. */
INLINE uintptr_t isa_set_flag(id obj, uintptr_t flag)
{
    uintptr_t isa = load_relaxed(isa_of(obj));
    if ((isa & (ISA_COUNTED | flag)) != ISA_COUNTED)
        return isa;
    do
        isa = load_exclusive(isa_of(obj));
    while (!store_exclusive(isa_of(obj), isa, isa | flag));
    return isa;
}

#endif
