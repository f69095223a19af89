/*
 * pool.h: autorelease, with its fast path inline for the runtime's own callers.
 *
 * A returned object is handed off by autoreleasing it and noting where it returns to. A caller that
 * claims it there takes it back off the top of the pool; an unclaimed one needs nothing more.
 */
#ifndef OBJRT_POOL_H
#define OBJRT_POOL_H

#include "lifetime/isa.h"
#include "support/context.h"

/* Starts a new page with this entry, and returns the entry. */
id objrt_pool_add_to_new_page(id entry);

id objrt_autorelease_slowly(id obj);

INLINE id pool_add(struct context *context, id entry)
{
    id *top = context->pool_top;
    if (UNLIKELY(top == context->pool_end))
        return objrt_pool_add_to_new_page(entry);
    *top = entry;
    context->pool_top = top + 1;
    return entry;
}

/* For an object that the runtime counts. `returns_to` is the return address of the entry point. */
INLINE id pool_hand_off(id obj, void *returns_to)
{
    struct context *context = current_context();
    context->handoff_return = (uintptr_t)returns_to;
    return pool_add(context, obj);
}

#endif
