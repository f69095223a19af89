/* publish.c: walks the live class tree to rewrite table slots, caches and flags. */
#include "mutation/publish.h"

#include "dispatch/cache.h"
#include "dispatch/table.h"
#include "layout/known_selectors.h"

INLINE Class class_of_node(const class_node_t *node) { return AT(struct objc_class, node->cls); }

/* Visits the descendants of `top`, and those of each node for which `visit` returns true. */
INLINE void visit_descendants(const class_node_t *top,
                              bool (*visit)(const class_node_t *node, const void *argument),
                              const void *argument)
{
    for (addr32_t next = top->first_subclass; next != 0;) {
        const class_node_t *node = AT(const class_node_t, next);
        addr32_t below = node->first_subclass;
        next = node->next_sibling;
        if (visit(node, argument) && UNLIKELY(below != 0))
            next = below;
        while (UNLIKELY(next == 0) &&
               (node = class_node(class_superclass(class_of_node(node)))) != top)
            next = node->next_sibling;
    }
}

struct change {
    SEL sel;
    addr32_t imp;
};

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

static NOINLINE bool update_heir_nolock(const class_node_t *node, SEL sel, addr32_t imp)
{
    if (node->flags & NODE_HAS_METHODS && getMethodNoSuper_nolock(class_of_node(node), sel))
        return false;
    update_class_nolock(node, sel, imp);
    return true;
}

INLINE bool update_any_column(const class_node_t *node, const void *argument)
{
    const struct change *change = argument;
    return update_heir_nolock(node, change->sel, change->imp);
}

INLINE bool update_whole_column(const class_node_t *node, const void *argument)
{
    const struct change *change = argument;
    if (UNLIKELY(node->flags != 0))
        return update_any_column(node, change);
    store_relaxed(table_slot(node->own_row, change->sel), change->imp);
    return true;
}

/* Never inlined: objrt-link puts the table in RAM only if it finds this function. */
NOINLINE void objrt_publish_method_nolock(Class cls, SEL sel, addr32_t imp)
{
    assert_runtime_locked();
    const class_node_t *top = class_node(cls);
    const struct change change = {sel, imp};
    update_class_nolock(top, sel, imp);
    if (table_is_whole_column(sel))
        visit_descendants(top, update_whole_column, &change);
    else
        visit_descendants(top, update_any_column, &change);
}

static bool add_flags(const class_node_t *node, const void *argument)
{
    Class cls = class_of_node(node), partner = class_of_pair(cls);
    unsigned flags = *(const unsigned *)argument;
    class_add_flags_nolock(cls, flags);
    /* A class's resolver and allocator are its metaclass's methods. */
    class_add_flags_nolock(partner, flags & CLASS_CUSTOM_RESOLVER);
    objrt_refresh_fast_paths_nolock(cls);
    objrt_refresh_fast_paths_nolock(partner);
    return true;
}

void objrt_spread_flags_nolock(Class cls, unsigned flags)
{
    if ((cls->flags & flags) == flags)
        return;
    add_flags(class_node(cls), &flags);
    visit_descendants(class_node(cls), add_flags, &flags);
}

void objrt_note_override_nolock(Class cls, SEL sel)
{
#define NAME(identifier, name, flag) name,
#define FLAG(identifier, name, flag) flag,
    SELECTOR_REFERENCE overridable[] = {OVERRIDABLE_SELECTORS(NAME)};
    static const uint8_t flags[] = {OVERRIDABLE_SELECTORS(FLAG)};
#pragma unroll
    for (size_t i = 0; i < sizeof flags; i++) {
        if (UNLIKELY(sel == (SEL)overridable[i])) {
            objrt_spread_flags_nolock(cls, flags[i]);
            return;
        }
    }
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
