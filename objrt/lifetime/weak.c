/*
 * weak.c: zeroing weak references.
 *
 * A weak variable is guarded by the stripe of the object that it points to. While it holds nil or a
 * tagged pointer, it is guarded by the stripe of its own address. So each operation reads the
 * variable, locks that stripe, and checks that the variable has not changed.
 */
#include "lifetime/pool.h"
#include "lifetime/side_data.h"
#include "support/fatal.h"
#include "support/send.h"

enum { IS_NEW = 1 << 0, NIL_IF_DYING = 1 << 1 };

INLINE struct stripe *guard_of(id *reference, id obj)
{
    return stripe_for(is_real_object(obj) ? (void *)obj : (void *)reference);
}

/* Returns false if it needs another spare record. */
INLINE bool register_nolock(struct stripe *stripe, id obj, id *reference, spares_t *spares)
{
    assert_stripe_locked();
    trie_link link = side_data_link_nolock(stripe, obj);
    if (*link == NULL && !objrt_insert_spare(link, (uintptr_t)obj, spares))
        return false;
    struct side_data *side = (struct side_data *)*link;
    if (side->first_weak == NULL) {
        side->first_weak = reference;
        return true;
    }
    link = trie_find(&side->more_weak, (uintptr_t)reference);
    return *link != NULL || objrt_insert_spare(link, (uintptr_t)reference, spares);
}

/* Returns false if the reference was not registered. Adds the records that it frees to `spares`. */
INLINE bool unregister_nolock(struct stripe *stripe, id obj, id *reference, spares_t *spares)
{
    assert_stripe_locked();
    trie_link link = side_data_link_nolock(stripe, obj);
    struct side_data *side = (struct side_data *)*link;
    if (side == NULL)
        return false;
    if (side->first_weak == reference) {
        side->first_weak = NULL;
    } else {
        struct trie_node *record =
            objrt_trie_remove(trie_find(&side->more_weak, (uintptr_t)reference));
        if (record == NULL)
            return false;
        spares_put(spares, record);
    }
    if (UNLIKELY(!(load_relaxed(isa_of(obj)) & ISA_COUNTED)))
        objrt_drop_unneeded_side_data_nolock(link, spares);
    return true;
}

static NOINLINE bool class_allows_weak_reference(id obj)
{
    Class cls = class_in_isa(obj);
    class_require_initialized(cls);
    SEL ask = SELECTOR("allowsWeakReference");
    if (!has_custom_counting(obj))
        return true;
    return class_respondsToSelector(cls, ask) ? message_bool(obj, ask) : class_isMetaClass(cls);
}

static COLD id refuse(id obj, int options)
{
    if (!(options & NIL_IF_DYING))
        objrt_fatal("cannot form a weak reference to %p of class " NAME_FORMAT
                    ": it is deallocating or over-released, or its class allows none",
                    (void *)obj, object_getClassName(obj));
    return nil;
}

static id store_weak(id *reference, id obj, int options)
{
    if (is_real_object(obj)) {
        /* The caller's reference keeps the object from starting to die after these checks. */
        if ((count_floor(obj) == COUNT_FLOOR_CLOSED && !class_allows_weak_reference(obj)) ||
            isa_is_dying(isa_set_flag(obj, ISA_WEAKLY_REFERENCED)))
            obj = refuse(obj, options);
    }
    if (options & IS_NEW)
        store_relaxed(reference, nil);

    spares_t spares = NULL;
    for (id old = load_relaxed(reference); old != obj; old = load_relaxed(reference)) {
        struct stripe *old_stripe = guard_of(reference, old);
        struct stripe *new_stripe = is_real_object(obj) ? stripe_for(obj) : old_stripe;
        interrupts_t interrupts = stripe_lock_two(old_stripe, new_stripe);
        bool is_current = load_relaxed(reference) == old;
        bool is_stored = is_current && (!is_real_object(obj) ||
                                        register_nolock(new_stripe, obj, reference, &spares));
        if (is_stored) {
            if (is_real_object(old))
                unregister_nolock(old_stripe, old, reference, &spares);
            store_relaxed(reference, obj);
        }
        stripe_unlock_two(old_stripe, new_stripe, interrupts);
        if (LIKELY(is_stored))
            break;
        if (is_current)
            objrt_add_spare(&spares, "a weak reference");
    }
    if (spares != NULL)
        objrt_free_spares(spares);
    return obj;
}

id objc_storeWeak(id *location, id obj) { return store_weak(location, obj, 0); }
id objc_storeWeakOrNil(id *location, id obj) { return store_weak(location, obj, NIL_IF_DYING); }
id objc_initWeak(id *location, id obj) { return store_weak(location, obj, IS_NEW); }

id objc_initWeakOrNil(id *location, id obj)
{
    return store_weak(location, obj, IS_NEW | NIL_IF_DYING);
}

void objc_destroyWeak(id *location) { store_weak(location, nil, 0); }

static NOINLINE id unlock_and_retain_slowly(struct stripe *stripe, interrupts_t interrupts, id obj)
{
    bool is_alive;
    if (has_custom_counting(obj) && !object_isClass(obj)) {
        SEL ask = SELECTOR("retainWeakReference");
        /* The result is a BOOL, so only the register's low byte has meaning. */
        is_alive = (uint8_t)(uintptr_t)objrt_unlock_and_send_borrowed(stripe, interrupts, obj, ask);
    } else {
        is_alive = root_try_retain(obj);
        stripe_unlock(stripe, interrupts);
    }
    return is_alive ? obj : nil;
}

id objc_loadWeakRetained(id *location)
{
    for (;;) {
        id obj = load_relaxed(location);
        if (!is_real_object(obj))
            return obj;
        struct stripe *stripe = stripe_for(obj);
        interrupts_t interrupts = stripe_lock(stripe);
        bool is_current = load_relaxed(location) == obj;
        if (LIKELY(is_current) && !retain_quickly(obj))
            return unlock_and_retain_slowly(stripe, interrupts, obj);
        stripe_unlock(stripe, interrupts);
        if (LIKELY(is_current))
            return obj;
    }
}

id objc_loadWeak(id *location) { return objc_autorelease(objc_loadWeakRetained(location)); }

void objc_copyWeak(id *to, id *from)
{
    id obj = objc_loadWeakRetained(from);
    objc_initWeakOrNil(to, obj);
    release(obj);
}

/* Sends no message. A reference to a dying object moves too, and is zeroed in its new place. */
void objc_moveWeak(id *to, id *from)
{
    spares_t spares = NULL;
    for (bool is_current = false; !is_current;) {
        id obj = load_relaxed(from);
        struct stripe *stripe = guard_of(from, obj);
        interrupts_t interrupts = stripe_lock(stripe);
        if ((is_current = load_relaxed(from) == obj)) {
            /* Registering reuses the records that unregistering frees, so it needs no memory. */
            if (is_real_object(obj) && !(unregister_nolock(stripe, obj, from, &spares) &&
                                         register_nolock(stripe, obj, to, &spares)))
                obj = nil;
            store_relaxed(from, nil);
            store_relaxed(to, obj);
        }
        stripe_unlock(stripe, interrupts);
    }
    objrt_free_spares(spares);
}
