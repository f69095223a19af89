/*
 * on_demand.c: asks for the files in libraries whose OBJRT_LINK_IF rules this program meets.
 *
 * A send names no symbol, so the linker cannot tell. A rule is itself a symbol of its file, so
 * asking the next link for that symbol brings the file in.
 *
 * Assumes that categories are merged, and that linking more never makes a rule false.
 */
#include "passes/passes.h"

static bool is_implemented(const struct program *program, const char *name)
{
    const struct selector *selector = selector_named(program, name);
    for (size_t i = 0; selector && i < selector->definitions.count; i++)
        if (!is_root_class_method(program, selector->definitions.items[i]))
            return true;
    return false;
}

static bool is_met(const struct program *program, const struct record *rule)
{
    switch (rule->kind) {
    case RECORD_link_if_sent:
        return name_map_get(&program->classes_by_name, rule->fields[0]) &&
               may_be_sent(program, rule->fields[2]);
    case RECORD_link_if_implemented:
        return is_implemented(program, rule->fields[1]);
    case RECORD_link_if_can:
        return find_record(program->records, RECORD_can, rule->fields[1], NULL);
    case RECORD_link_if_defined:
        return image_symbol(program->image, rule->fields[1]);
    default:
        return false;
    }
}

void find_wanted_files(struct program *program)
{
    FOR_EACH(item, program->inputs->records) {
        struct record *rule = *item;
        if (!rule->is_wanted && is_met(program, rule) &&
            !image_symbol(program->image, rule->symbol) &&
            (!rule->library || find_record(program->records, RECORD_uses, rule->library, NULL)))
            rule->is_wanted = program->wants_more_files = true;
    }
}
