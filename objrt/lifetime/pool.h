/*
 * pool.h: adds objects to the autorelease pool, inline for the runtime's own callers.
 *
 * It also supports the "hand-off" of a return value, objc4's optimized return. objc4 looks at the
 * caller's code first, and skips the pool. Here the object always goes in the pool, and the return
 * address is recorded in handoff_return. If a claim such as objc_retainAutoreleasedReturnValue then
 * comes from just after that address, it takes the object back off the top of the pool and does not
 * retain it. If none comes, the object simply stays autoreleased.
 */
#pragma once

#include "lifetime/counting.h"
#include "support/context.h"

enum { POOL_PAGE_BYTES = 1024 };

/*
 * The first slot of every page. Like the nil that starts a pool, it fails is_real_object, so
 * draining needs only one test for each object.
 */
#define PAGE_FLOOR ((id) - 1)

struct pool_page {
    struct pool_page *older;
    id slots[POOL_PAGE_BYTES / sizeof(id) - 1]; /* PAGE_FLOOR, then the entries */
};

INLINE id *pool_page_end(struct pool_page *page) { return page ? (id *)(page + 1) : NULL; }

/* Starts a new page with this entry, and returns the entry. */
id objrt_pool_add_to_new_page(id entry);

INLINE id pool_add(struct context *context, id entry)
{
    id *top = context->pool_top;
    if (UNLIKELY(top == context->pool_end))
        return objrt_pool_add_to_new_page(entry);
    *top = entry;
    context->pool_top = top + 1;
    return entry;
}

/* Autoreleases `obj`, and lets the code at `returns_to` claim it. */
INLINE id pool_hand_off(id obj, const void *returns_to)
{
    struct context *context = runtime_context();
    /* Testing this first lets the usual case write pool_top and handoff_return together. */
    if (UNLIKELY(context->pool_top == context->pool_end)) {
        context->handoff_return = (uintptr_t)returns_to;
        return objrt_pool_add_to_new_page(obj);
    }
    pool_add(context, obj);
    context->handoff_return = (uintptr_t)returns_to;
    return obj;
}

/*
 * What objc_retainAutorelease stores in handoff_return, so that inner_pointer.c can tell that ARC
 * has just autoreleased this object here. The low half is the call site and the high half is part
 * of the object's address. Bit 63 is set so that no claim can take it for a return address.
 */
INLINE uintptr_t extended_lifetime_note(id obj, uint32_t call_site)
{
    return ((uintptr_t)obj << 28 | (uintptr_t)1 << 63) >> 32 << 32 | call_site;
}
