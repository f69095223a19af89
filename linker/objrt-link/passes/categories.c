/*
 * categories.c: attaches categories to their classes, and finds which method wins in each class.
 *
 * Assumes that the hierarchy is built, and that the linker kept categories in link order.
 */
#include <stdio.h>

#include "passes/passes.h"

static void attach(struct class *cls, struct contents *contents, const struct category *category)
{
    APPEND(cls->parts, contents);
    FOR_EACH(method, contents->methods)
        method->category = category;
}

static void define_methods(struct class *cls, const struct contents *contents)
{
    FOR_EACH(method, contents->methods) {
        struct selector *selector = method->selector;
        size_t count = selector->definitions.count;
        method->owner = cls;
        if (count == 0 || selector->definitions.items[count - 1]->owner != cls)
            APPEND(selector->definitions, method);
    }
}

static void attach_categories(const struct program *program, bool are_default)
{
    FOR_EACH(item, program->categories) {
        struct category *category = *item;
        if (category->is_default == are_default) {
            attach(category->cls, &category->instance_side, category);
            attach(category->cls->pair, &category->class_side, category);
        }
    }
}

void merge_categories(struct program *program)
{
    __typeof__(program->categories) all = program->categories;
    program->categories.count = 0;
    FOR_EACH(category, all) {
        if ((*category)->cls->row != 0)
            APPEND(program->categories, *category);
    }
    /* Libraries are linked last, yet the program must be able to override their methods. */
    attach_categories(program, true);
    attach_categories(program, false);
    FOR_EACH(cls, program->rows) {
        for (size_t i = (*cls)->parts.count; i-- > 0;)
            define_methods(*cls, (*cls)->parts.items[i]);
    }
}

/* `latest` has, for each selector, the method of the latest category seen to define it. */
static void warn_of_clashes_in(const struct contents *contents, const struct method **latest,
                               const struct selector *load)
{
    FOR_EACH(method, contents->methods) {
        const struct class *cls = method->owner;
        const struct method **winner = &latest[method->selector->order];
        if (method->selector == load && is_metaclass(cls)) /* every one is called */
            continue;
        if (method->category->is_default)
            continue;
        if (!*winner || (*winner)->owner != cls)
            *winner = method;
        else
            fprintf(stderr,
                    "objrt-link: warning: categories %s and %s both define %c[%s %s]; %s wins, "
                    "being linked later\n",
                    method->category->name, (*winner)->category->name,
                    is_metaclass(cls) ? '+' : '-', cls->name, method->selector->name,
                    (*winner)->category->name);
    }
}

void warn_of_category_clashes(struct program *program)
{
    const struct method **latest =
        (const struct method **)allocate(program->selectors.count, sizeof(struct method *));
    const struct selector *load = selector_named(program, "load");
    FOR_EACH(cls, program->rows) {
        for (size_t i = (*cls)->parts.count - 1; i > 0; i--)
            warn_of_clashes_in((*cls)->parts.items[i], latest, load);
    }
}
