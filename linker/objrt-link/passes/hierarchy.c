/*
 * hierarchy.c: joins classes and metaclasses into a tree, and numbers them in preorder.
 *
 * Assumes that a class with no superclass is either a root or a subclass of a missing weak class.
 */
#include "passes/passes.h"

static void adopt(struct class *superclass, struct class *cls)
{
    cls->superclass = superclass;
    cls->next_sibling = superclass->first_subclass;
    superclass->first_subclass = cls;
}

static bool is_root(const struct class *cls) { return !cls->superclass && cls->ro.flags & RO_ROOT; }

/* Lists the tree under `top` in preorder. It does not recurse, as a chain may be very deep. */
static void list_tree(class_list *list, struct class *top)
{
    for (struct class *cls = top;;) {
        APPEND(*list, cls);
        cls->root = top;
        if (cls->first_subclass) {
            cls = cls->first_subclass;
            continue;
        }
        while (cls != top && !cls->next_sibling)
            cls = cls->superclass;
        if (cls == top)
            return;
        cls = cls->next_sibling;
    }
}

/* Any class that no walk from the top reached leads into a cycle. */
__attribute__((noreturn)) static void refuse_cycle(const struct program *program, struct class *cls)
{
    for (; !cls->root; cls = cls->superclass)
        cls->root = cls;
    refuse("%s: class %s is its own ancestor: its superclasses form a cycle", program->image->name,
           cls->name);
}

void build_hierarchy(struct program *program)
{
    class_list all = program->classes;
    FOR_EACH(cls, all) {
        if (is_root(*cls))
            adopt(*cls, (*cls)->pair);
    }
    for (size_t i = all.count; i-- > 0;) {
        struct class *cls = all.items[i];
        if (cls->superclass) {
            adopt(cls->superclass, cls);
            adopt(cls->superclass->pair, cls->pair);
        }
    }

    program->classes = (class_list){0};
    FOR_EACH(cls, all) {
        if (!(*cls)->superclass)
            list_tree(is_root(*cls) ? &program->rows : &program->dropped, *cls);
    }
    FOR_EACH(cls, all) {
        if (!(*cls)->root)
            refuse_cycle(program, *cls);
        if (is_root((*cls)->root))
            APPEND(program->classes, *cls);
    }

    /* Backwards, so that each subtree is complete before it extends its superclass's. */
    for (size_t i = program->rows.count; i-- > 0;) {
        struct class *cls = program->rows.items[i];
        cls->row = (uint32_t)i + 1;
        if (cls->end_row == 0)
            cls->end_row = cls->row + 1;
        if (cls->superclass && cls->superclass->end_row == 0)
            cls->superclass->end_row = cls->end_row;
    }
}
