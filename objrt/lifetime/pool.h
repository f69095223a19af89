/*
 * pool.h: autorelease, with its fast path inline for the runtime's own callers.
 *
 * Autoreleasing an object notes where the call returns to, which after a tail call is in the caller
 * that gets the object. If that caller claims it there, it takes it back off the top of the pool;
 * an unclaimed one needs nothing more.
 */
#ifndef OBJRT_POOL_H
#define OBJRT_POOL_H

#include "lifetime/counting.h"
#include "support/context.h"

enum { POOL_PAGE_BYTES = 1024 };

/* Below a page's entries. Like a pool's nil, it is no real object, so one test finds both. */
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

/* `returns_to` is the return address of the entry point. */
INLINE id pool_hand_off(id obj, const void *returns_to)
{
    struct context *context = runtime_context();
    /* Apart from the other case, so that there the two fields are written by one instruction. */
    if (UNLIKELY(context->pool_top == context->pool_end)) {
        context->handoff_return = (uintptr_t)returns_to;
        return objrt_pool_add_to_new_page(obj);
    }
    pool_add(context, obj);
    context->handoff_return = (uintptr_t)returns_to;
    return obj;
}

/*
 * What objc_retainAutorelease leaves in handoff_return for inner_pointer.c: part of the object's
 * address above the caller's, which lies below 4 GiB. The top bit keeps it from being claimed.
 */
INLINE uintptr_t extended_lifetime_note(id obj, uint32_t call_site)
{
    return ((uintptr_t)obj << 28 | (uintptr_t)1 << 63) >> 32 << 32 | call_site;
}

#endif
