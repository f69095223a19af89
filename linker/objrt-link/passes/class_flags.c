/*
 * class_flags.c: works out which fast paths each class may take.
 *
 * Assumes that categories are merged, and that the runtime updates the flags when it changes
 * methods.
 */
#include "abi/known_selectors.h"
#include "passes/passes.h"

/* These are the same on a class and its metaclass. */
enum { PAIRED_FLAGS = CLASS_CUSTOM_RESOLVER | CLASS_ROW_HAS_BARRIERS };

static void mark_overrides(const struct program *program, const char *name, uint16_t flag)
{
    const struct selector *selector = selector_named(program, name);
    if (!selector)
        return;
    FOR_EACH(method, selector->definitions) {
        (*method)->has_fast_path = true;
        if (!is_root_class_method(program, *method))
            (*method)->owner->flags |= flag;
    }
}

static void mark_initializers(const struct program *program)
{
    const struct selector *selector = selector_named(program, "initialize");
    if (!selector)
        return;
    FOR_EACH(method, selector->definitions) {
        /* A root class's instance method answers the message too. */
        struct class *cls = (*method)->owner;
        if (!is_root_class_method(program, *method) && (is_metaclass(cls) || cls == cls->root))
            cls->flags |= CLASS_ROW_HAS_BARRIERS;
    }
}

void compute_class_flags(struct program *program)
{
#define MARK(name, flag) mark_overrides(program, name, flag);
    OVERRIDABLE_SELECTORS(MARK)
#undef MARK
    mark_initializers(program);

    FOR_EACH(item, program->rows) {
        struct class *cls = *item;
        cls->flags |= cls->pair->flags & PAIRED_FLAGS;
        if (cls->superclass)
            cls->flags |= cls->superclass->flags & (CLASS_INHERITED | CLASS_ROW_HAS_BARRIERS);
        else if (cls != program->root_class)
            cls->flags |= FOREIGN_ROOT_FLAGS;
    }
}
