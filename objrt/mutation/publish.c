/*
 * publish.c: updates the dispatch table and the caches after a method has changed.
 *
 * The change affects the class and every subclass that inherits the method. In general that takes a
 * walk of the subclasses, looking for overrides. But objrt-link gives a class and its subclasses
 * adjacent rows, and marks which methods are overridden. So if the method is not, and none of those
 * classes has changed since, a "bulk update" just fills plain_rows adjacent slots.
 */
#include "mutation/publish.h"

#include "dispatch/cache.h"
#include "dispatch/table.h"
#include "mutation/class_tree.h"

/* Updates one class's slot, and drops the selector from its cache. */
static NOINLINE void update_class_nolock(const class_node_t *node, SEL sel, addr32_t imp)
{
    assert_runtime_locked();
    if (!(node->flags & NODE_HAS_NO_ROW)) {
        addr32_t *slot = table_slot(node->own_row, sel);
        /*
         * A guard or a barrier thunk has the old IMP built into its code, which may be in flash.
         * Such a slot is pointed at the miss stub, and the cache serves it from then on.
         */
        if (table_is_whole_column(sel))
            store_relaxed(slot, node->flags & NODE_HAS_BARRIERS ? imp_unknown() : imp);
        else if (table_is_guard_for(*slot, sel))
            store_relaxed(slot, imp_unknown());
    }
    if (node->flags & NODE_HAS_CACHE)
        objrt_cache_flush_nolock(class_of_node(node), sel);
}

/* The bulk update, for this class and all its subclasses. */
INLINE void fill_plain_rows(const class_node_t *node, SEL sel, addr32_t imp)
{
    addr32_t *slots = table_slot(node->own_row, sel);
#pragma unroll 4
    for (size_t i = 0, count = node->plain_rows; i < count; i++)
        store_relaxed(&slots[i], imp);
}

/* Updates `top` and the subclasses that inherit `sel` from it, in bulk where `can_fill` allows. */
static NOINLINE void walk_nolock(const class_node_t *top, SEL sel, addr32_t imp, bool can_fill)
{
    assert_runtime_locked();
    update_class_nolock(top, sel, imp);
    for (addr32_t next = top->first_subclass; next != 0;) {
        const class_node_t *node = AT(const class_node_t, next);
        if (can_fill && node->plain_rows != 0) {
            fill_plain_rows(node, sel, imp);
            next = node_after(node, top);
        } else if (node->flags & NODE_HAS_METHODS &&
                   getMethodNoSuper_nolock(class_of_node(node), sel)) {
            next = node_after(node, top); /* its subclasses inherit the override, so skip them */
        } else {
            update_class_nolock(node, sel, imp);
            next = ADDRESS_OF(next_node(node, top));
        }
    }
}

void objrt_publish_method_nolock(Class cls, SEL sel, addr32_t imp, bool may_be_overridden)
{
    assert_runtime_locked();
    OBJRT_CAN(change_methods);
    const class_node_t *top = class_node(cls);
    bool can_fill = !may_be_overridden && table_is_whole_column(sel);
    if (can_fill && top->plain_rows != 0)
        fill_plain_rows(top, sel, imp);
    else
        walk_nolock(top, sel, imp, can_fill);
}
