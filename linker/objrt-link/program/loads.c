/*
 * loads.c: orders the +load calls: classes, each after its superclass, then categories.
 */
#include "program/program.h"

static void add_load(struct program *program, const struct contents *class_side)
{
    struct method *load = find_method(class_side, selector_named(program, "load"));
    if (load)
        APPEND(program->loads, load);
}

void order_loads(struct program *program)
{
    const struct selector *load = selector_named(program, "load");
    struct class **chain =
        (struct class **)allocate(program->classes.count, sizeof(struct class *));
    FOR_EACH(item, program->classes) {
        /* A class with no +load does not bring its superclass's forward. */
        if (!find_method((*item)->pair->parts.items[0], load))
            continue;
        size_t depth = 0;
        for (struct class *cls = *item; cls && !cls->load_is_ordered; cls = cls->superclass) {
            cls->load_is_ordered = true;
            chain[depth++] = cls;
        }
        while (depth > 0)
            add_load(program, chain[--depth]->pair->parts.items[0]);
    }
    FOR_EACH(category, program->categories)
        add_load(program, &(*category)->class_side);
}
