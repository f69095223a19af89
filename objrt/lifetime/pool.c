/* pool.c: a context's autorelease pools: one stack of objects, in pages, with nil between pools. */
#include "lifetime/pool.h"

#include "lifetime/counting.h"
#include "support/fatal.h"
#include "support/send.h"

static void use_page(struct context *context, struct pool_page *page, id *top)
{
    context->pool_page = page;
    context->pool_top = top;
    context->pool_end = pool_page_end(page);
}

NOINLINE id objrt_pool_add_to_new_page(id entry)
{
    struct context *context = current_context();
    struct pool_page *page = objrt_port_alloc(sizeof *page);
    if (page == NULL)
        objrt_heap_exhausted("an autorelease pool");
    page->older = context->pool_page;
    page->slots[0] = PAGE_FLOOR;
    page->slots[1] = entry;
    use_page(context, page, &page->slots[2]);
    return entry;
}

void *objc_autoreleasePoolPush(void)
{
    struct context *context = current_context();
    pool_add(context, nil);
    return (void *)(context->pool_top - 1);
}

/* Releases entries down to the boundary at `token`, or all of them if that is NULL. */
static NOINLINE void release_down_to(struct context *context, const id *token)
{
    id *top = context->pool_top;
    if (top == NULL)
        return;
    for (;;) {
        id entry = *--top;
        if (LIKELY(is_real_object(entry))) {
            if (LIKELY(release_quickly(entry)))
                continue;
            /* A -dealloc may autorelease more. */
            context->pool_top = top;
            objrt_release_slowly(entry);
            if ((top = context->pool_top) == NULL)
                return;
        } else if (top == token) {
            context->pool_top = top;
            return;
        } else if (entry == PAGE_FLOOR) {
            struct pool_page *empty = context->pool_page;
            top = pool_page_end(empty->older);
            use_page(context, empty->older, top);
            objrt_port_free(empty);
            if (top == NULL)
                return;
        }
    }
}

static bool is_open_pool(const struct context *context, const id *token)
{
    const id *top = context->pool_top;
    for (struct pool_page *page = context->pool_page; page != NULL; page = page->older) {
        if ((uintptr_t)token >= (uintptr_t)page->slots && (uintptr_t)token < (uintptr_t)top)
            return (uintptr_t)token % sizeof(id) == 0 && *token == nil;
        top = pool_page_end(page->older);
    }
    return false;
}

void objc_autoreleasePoolPop(void *token)
{
    struct context *context = current_context();
    if (!is_open_pool(context, (const id *)token))
        objrt_fatal("invalid autorelease pool token %p: already popped, or another context's",
                    token);
    release_down_to(context, (const id *)token);
}

void objrt_context_exit(void) { release_down_to(current_context(), NULL); }

id _objc_rootAutorelease(id obj)
{
    if (!is_real_object(obj))
        return obj;
    /* A class with its own counting may keep its count elsewhere. */
    uintptr_t isa = load_relaxed(isa_of(obj));
    bool is_counted = isa & ISA_COUNTED ? !isa_is_dying(isa) : has_custom_counting(obj);
    return is_counted ? pool_add(current_context(), obj) : obj;
}

NOINLINE id objrt_autorelease_slowly(id obj)
{
    if (count_floor(obj) == COUNT_FLOOR_CLOSED)
        return message(obj, SELECTOR("autorelease"));
    return _objc_rootAutorelease(obj);
}

INLINE bool can_pool_quickly(id obj)
{
    uintptr_t unused;
    return can_add_count(load_relaxed(isa_of(obj)), count_floor(obj), &unused);
}

id objc_autorelease(id obj)
{
    if (!is_real_object(obj))
        return obj;
    if (UNLIKELY(!can_pool_quickly(obj)))
        return objrt_autorelease_slowly(obj);
    return pool_add(current_context(), obj);
}

id objc_retainAutorelease(id obj)
{
    if (!is_real_object(obj))
        return obj;
    bool is_retained = retain_quickly(obj);
    struct context *context = current_context();
    context->handoff_return = extended_lifetime_note(obj, (uintptr_t)__builtin_return_address(0));
    if (UNLIKELY(!is_retained))
        return objc_autorelease(objrt_retain_slowly(obj));
    return pool_add(context, obj);
}

id objc_autoreleaseReturnValue(id obj)
{
    if (!is_real_object(obj))
        return obj;
    if (UNLIKELY(!can_pool_quickly(obj)))
        return objrt_autorelease_slowly(obj);
    return pool_hand_off(obj, __builtin_return_address(0));
}

/* An interrupt alone can lead here, so it still hands off: tail calls keep the return address. */
static NOINLINE id retain_autorelease_slowly(id obj)
{
    return objc_autoreleaseReturnValue(objrt_retain_slowly(obj));
}

id objc_retainAutoreleaseReturnValue(id obj)
{
    if (!is_real_object(obj))
        return obj;
    if (!retain_quickly(obj))
        return retain_autorelease_slowly(obj);
    return pool_hand_off(obj, __builtin_return_address(0));
}

/* Only the call that directly follows the return may claim; a marker instruction may lie between.
 */
INLINE bool claim(id obj, void *claim_returns_to)
{
    enum { INSTRUCTION = 4 };
    struct context *context = current_context();
    uintptr_t distance = (uintptr_t)claim_returns_to - context->handoff_return;
    if (distance - INSTRUCTION > INSTRUCTION)
        return false;
    context->handoff_return = 0;
    id *top = context->pool_top;
    if (top == NULL || top[-1] != obj)
        return false;
    context->pool_top = top - 1;
    return true;
}

id objc_retainAutoreleasedReturnValue(id obj)
{
    return !is_real_object(obj) || claim(obj, __builtin_return_address(0)) ? obj : retain(obj);
}

id objc_claimAutoreleasedReturnValue(id obj)
    __attribute__((alias("objc_retainAutoreleasedReturnValue")));

id objc_unsafeClaimAutoreleasedReturnValue(id obj)
{
    if (is_real_object(obj) && claim(obj, __builtin_return_address(0)))
        release(obj);
    return obj;
}
