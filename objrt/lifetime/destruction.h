/* destruction.h: the steps of an object's death, after the -dealloc chain. */
#ifndef OBJRT_DESTRUCTION_H
#define OBJRT_DESTRUCTION_H

#include "classes/isa.h"
#include "lifetime/aligned.h"
#include "support/context.h"

/* What objrt_port_free takes to free a dead object. */
INLINE void *allocation_of(id obj)
{
    return UNLIKELY(load_relaxed(isa_of(obj)) & ISA_OVER_ALIGNED) ? allocation_of_aligned(obj)
                                                                  : obj;
}

#ifdef OBJRT_DEBUG
void objrt_count_instances(Class cls, int change);
/* Keeps the memory for a while, as an object that stops the program when it is sent a message. */
void objrt_free_allocation(id obj, void *allocation);
#else
INLINE void objrt_count_instances(Class cls, int change) { (void)cls, (void)change; }
INLINE void objrt_free_allocation(id obj, void *allocation)
{
    (void)obj, objrt_port_free(allocation);
}
#endif

INLINE void free_object_now(id obj) { objrt_free_allocation(obj, allocation_of(obj)); }

/* Frees a dead object, but not before those that it released have died; see teardown.h. */
void objrt_free_object(id obj);

/*
 * Releases the associations and clears the weak references of a dying object. If `then_free`, frees
 * it too, perhaps later: a weak load may still be asking its class whether it is alive.
 */
void objrt_forget_object(id obj, bool then_free);

/* Runs .cxx_destruct from `cls` up to the root. */
void objrt_destruct_ivars(id obj, Class cls);

void objrt_dispose_slowly(id obj);

/* Destroys and frees a counted object that has this isa, and no .cxx_destruct. */
INLINE void dispose_plain(id obj, uintptr_t isa)
{
    if (isa & (ISA_WEAKLY_REFERENCED | ISA_HAS_ASSOCIATIONS | ISA_OVER_ALIGNED) ||
        runtime_context()->teardown != NULL) {
        objrt_dispose_slowly(obj);
        return;
    }
    objrt_count_instances(isa_class(isa), -1);
    objrt_free_allocation(obj, obj);
}

#endif
