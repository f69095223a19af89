/*
 * loads.c: lists the +load calls: classes, each after its superclass, then categories.
 *
 * Assumes that categories are merged, and that classes and categories are in link order.
 */
#include "passes/passes.h"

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

void plan_loads(struct program *program)
{
    struct class **chain =
        (struct class **)allocate(program->classes.count, sizeof(struct class *));
    /* Libraries are linked last, but the program's +load may use them. */
    FOR_EACH(cls, program->classes)
        if (find_record(program->records, RECORD_load_first, (*cls)->name, NULL))
            add_class_loads(program, *cls, chain);
    FOR_EACH(cls, program->classes)
        add_class_loads(program, *cls, chain);
    FOR_EACH(category, program->categories)
        add_load(program, &(*category)->class_side);

    program->descriptor.load_count = (uint32_t)program->loads.count;
    reserve_area(program, &program->descriptor.loads, "objrt_link_load_list", "metadata",
                 AREA_RODATA, program->loads.count * sizeof(load_t));
}

void write_loads(struct program *program)
{
    uint64_t next = program->descriptor.loads;
    FOR_EACH(method, program->loads) {
        load_t load = {(*method)->owner->pair->address, (*method)->imp};
        IMAGE_WRITE(program->image, next, load);
        next += sizeof load;
    }
}
