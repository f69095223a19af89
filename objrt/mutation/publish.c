/* publish.c: walks the live class tree to rewrite table slots, caches and flags. */
#include "mutation/publish.h"

#include "abi/known_selectors.h"
#include "dispatch/cache.h"
#include "dispatch/table.h"

INLINE Class class_of_node(const class_node_t *node) { return AT(struct objc_class, node->cls); }

/* The node after this one and its descendants, in a walk of what lies under `top`; 0 at the end. */
static addr32_t node_after(const class_node_t *node, const class_node_t *top)
{
    while (node != top && node->next_sibling == 0)
        node = class_node(class_superclass(class_of_node(node)));
    return node == top ? 0 : node->next_sibling;
}

/* The node after this one in that walk, or NULL. */
static class_node_t *next_node(const class_node_t *node, const class_node_t *top)
{
    return AT(class_node_t, node->first_subclass ? node->first_subclass : node_after(node, top));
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

INLINE void fill_plain_rows(const class_node_t *node, SEL sel, addr32_t imp)
{
    addr32_t *slots = table_slot(node->own_row, sel);
#pragma unroll 4
    for (size_t i = 0, count = node->plain_rows; i < count; i++)
        store_relaxed(&slots[i], imp);
}

static NOINLINE void walk_nolock(const class_node_t *top, SEL sel, addr32_t imp, bool can_fill)
{
    update_class_nolock(top, sel, imp);
    for (addr32_t next = top->first_subclass; next != 0;) {
        const class_node_t *node = AT(const class_node_t, next);
        if (can_fill && node->plain_rows != 0) {
            fill_plain_rows(node, sel, imp);
            next = node_after(node, top);
        } else if (node->flags & NODE_HAS_METHODS &&
                   getMethodNoSuper_nolock(class_of_node(node), sel)) {
            next = node_after(node, top); /* an override shields the descendants too */
        } else {
            update_class_nolock(node, sel, imp);
            next = ADDRESS_OF(next_node(node, top));
        }
    }
}

/* Never inlined: objrt-link puts the table in RAM only if it finds this function. */
NOINLINE void objrt_publish_method_nolock(Class cls, SEL sel, addr32_t imp, bool may_be_overridden)
{
    assert_runtime_locked();
    const class_node_t *top = class_node(cls);
    bool can_fill = !may_be_overridden && table_is_whole_column(sel);
    if (can_fill && top->plain_rows != 0)
        fill_plain_rows(top, sel, imp);
    else
        walk_nolock(top, sel, imp, can_fill);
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
        node = next_node(node, class_node(top));
    }
}

#define NAME(name, flag) name,
#define FLAG(name, flag) flag,
SELECTOR_REFERENCE overridable[] = {OVERRIDABLE_SELECTORS(NAME)};
static const uint8_t override_flags[] = {OVERRIDABLE_SELECTORS(FLAG)};

void objrt_note_override_nolock(Class cls, SEL sel)
{
    for (size_t i = 0; i < sizeof override_flags; i++) {
        if ((SEL)overridable[i] == sel)
            objrt_spread_flags_nolock(cls, override_flags[i]);
    }
}

void objrt_set_superclass_nolock(Class cls, Class superclass)
{
    assert_runtime_locked();
    class_node_t *node = class_node(cls);
    /* A class that moves may override what its new ancestors' methods do not know of. */
    class_node_t *moved = node;
    do
        moved->plain_rows = 0;
    while ((moved = next_node(moved, node)) != NULL);
    class_node_changed_nolock(class_superclass(cls), 0);
    class_node_changed_nolock(superclass, 0);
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
