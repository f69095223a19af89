/* publish.c: walks the live class tree to rewrite table slots, caches and flags. */
#include "mutation/publish.h"

#include "dispatch/cache.h"
#include "dispatch/table.h"
#include "layout/known_selectors.h"

INLINE Class class_of_node(const class_node_t *node) { return AT(struct objc_class, node->cls); }

/* The node after this one and its descendants, in a walk of what lies under `top`; 0 at the end. */
static NOINLINE addr32_t node_after(const class_node_t *node, const class_node_t *top)
{
    while (node != top && node->next_sibling == 0)
        node = class_node(class_superclass(class_of_node(node)));
    return node == top ? 0 : node->next_sibling;
}

static NOINLINE void update_class_nolock(const class_node_t *node, SEL sel, addr32_t imp)
{
    if (!(node->flags & NODE_HAS_NO_ROW)) {
        addr32_t *slot = table_slot(node->own_row, sel);
        /* Guards and barrier thunks are code in flash, so the cache takes over from them. */
        if (table_is_whole_column(sel))
            store_relaxed(slot, node->flags & NODE_HAS_BARRIERS ? imp_unknown() : imp);
        else if (table_is_guard_for(*slot, sel))
            store_relaxed(slot, imp_unknown());
    }
    if (node->flags & NODE_HAS_CACHE)
        objrt_cache_flush_nolock(class_of_node(node), sel);
}

/* Returns the next node to update. A class that overrides the method shields its descendants. */
static NOINLINE addr32_t update_heir_nolock(const class_node_t *node, const class_node_t *top,
                                            SEL sel, addr32_t imp)
{
    if (node->flags & NODE_HAS_METHODS && getMethodNoSuper_nolock(class_of_node(node), sel))
        return node_after(node, top);
    update_class_nolock(node, sel, imp);
    return node->first_subclass ? node->first_subclass : node_after(node, top);
}

/* With no subclass and no flag, it needs only its slot of a whole column written. */
INLINE bool is_plain_leaf(const class_node_t *node)
{
    _Static_assert(offsetof(class_node_t, first_subclass) == 0 &&
                       offsetof(class_node_t, flags) == sizeof(addr32_t),
                   "read as one word");
    uint64_t both;
    memcpy(&both, node, sizeof both);
    return both == 0;
}

/* Never inlined: objrt-link puts the table in RAM only if it finds this function. */
NOINLINE void objrt_publish_method_nolock(Class cls, SEL sel, addr32_t imp)
{
    assert_runtime_locked();
    const class_node_t *top = class_node(cls);
    bool is_whole = table_is_whole_column(sel);
    update_class_nolock(top, sel, imp);
    for (addr32_t next = top->first_subclass; next != 0;) {
        const class_node_t *node = AT(const class_node_t, next);
        if (!is_whole || !is_plain_leaf(node)) {
            next = update_heir_nolock(node, top, sel, imp);
            continue;
        }
        const class_node_t *last;
        do {
            last = node;
            addr32_t *slot = table_slot(node->own_row, sel);
            node = AT(const class_node_t, node->next_sibling);
            store_relaxed(slot, imp);
        } while (node != NULL && is_plain_leaf(node));
        next = node ? ADDRESS_OF(node) : node_after(last, top);
    }
}

void objrt_spread_flags_nolock(Class top, unsigned flags)
{
    if ((top->flags & flags) == flags)
        return;
    for (const class_node_t *node = class_node(top); node != NULL;) {
        Class cls = class_of_node(node), partner = class_of_pair(cls);
        class_add_flags_nolock(cls, flags);
        /* A class's resolver and allocator are its metaclass's methods. */
        class_add_flags_nolock(partner, flags & CLASS_CUSTOM_RESOLVER);
        objrt_refresh_fast_paths_nolock(cls);
        objrt_refresh_fast_paths_nolock(partner);
        node = AT(const class_node_t,
                  node->first_subclass ? node->first_subclass : node_after(node, class_node(top)));
    }
}

#define NAME(identifier, name, flag) name,
#define FLAG(identifier, name, flag) flag,
SELECTOR_REFERENCE overridable[] = {OVERRIDABLE_SELECTORS(NAME)};
static const uint8_t override_flags[] = {OVERRIDABLE_SELECTORS(FLAG)};

void objrt_note_override_nolock(Class cls, SEL sel)
{
    /* Hidden from the compiler, which would otherwise use the names that objrt-link replaces. */
    const SEL *selectors;
    __asm__("" : "=r"(selectors) : "0"(overridable));
    unsigned flags = 0;
    for (size_t i = 0; i < sizeof override_flags; i++)
        flags |= selectors[i] == sel ? override_flags[i] : 0;
    if (UNLIKELY(flags != 0))
        objrt_spread_flags_nolock(cls, flags);
}

void objrt_set_superclass_nolock(Class cls, Class superclass)
{
    assert_runtime_locked();
    class_node_t *node = class_node(cls);
    if (cls->superclass != 0) {
        addr32_t *link = &class_node(class_superclass(cls))->first_subclass;
        while (*link != ADDRESS_OF(node))
            link = &AT(class_node_t, *link)->next_sibling;
        *link = node->next_sibling;
    }
    store_release(&cls->superclass, ADDRESS_OF(superclass));
    node->next_sibling = superclass ? class_node(superclass)->first_subclass : 0;
    if (superclass != Nil)
        class_node(superclass)->first_subclass = ADDRESS_OF(node);
}
