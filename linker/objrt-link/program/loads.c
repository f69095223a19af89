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

/* `chain` is scratch space for the class and its ancestors. */
static void add_class_loads(struct program *program, struct class *cls, struct class **chain)
{
    /* A class with no +load does not bring its superclass's forward. */
    if (!find_method(cls->pair->parts.items[0], selector_named(program, "load")))
        return;
    size_t depth = 0;
    for (; cls && !cls->load_is_ordered; cls = cls->superclass) {
        cls->load_is_ordered = true;
        chain[depth++] = cls;
    }
    while (depth > 0)
        add_load(program, chain[--depth]->pair->parts.items[0]);
}

void order_loads(struct program *program)
{
    struct class **chain =
        (struct class **)allocate(program->classes.count, sizeof(struct class *));
    /* Foundation is linked last, but any +load may use a number, whose own registers its tag. */
    struct class *number = name_map_get(&program->classes_by_name, "NSNumber");
    if (number)
        add_class_loads(program, number, chain);
    FOR_EACH(cls, program->classes)
        add_class_loads(program, *cls, chain);
    FOR_EACH(category, program->categories)
        add_load(program, &(*category)->class_side);
}
