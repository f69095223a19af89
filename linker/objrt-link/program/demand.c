/*
 * demand.c: applies the rules in foundation_hooks.h and on_demand.h to a program.
 */
#include "program/demand.h"

static bool sends(const struct program *program, const char *name)
{
    const struct selector *selector = selector_named(program, name);
    return selector && selector->references > 0;
}

/* A program that makes selectors from names can send anything. */
static bool may_send(const struct program *program, const char *name)
{
    return sends(program, name) || image_symbol(program->image, "sel_registerName");
}

static bool may_send_or_implement(const struct program *program, const char *name)
{
    const struct selector *selector = selector_named(program, name);
    return may_send(program, name) || (selector && selector->definitions.count > 0);
}

static void find_foundation_demands(const struct program *program, const char **symbols)
{
    if (image_symbol(program->image, "objc_exception_throw"))
        symbols[DEMAND_EXCEPTION] = "objrt_foundation_exception";
    if (may_send_or_implement(program, "methodSignatureForSelector:") ||
        may_send_or_implement(program, "instanceMethodSignatureForSelector:") ||
        may_send_or_implement(program, "forwardInvocation:"))
        symbols[DEMAND_FORWARD] = "objrt_foundation_forward";
    if (may_send(program, "description") || may_send(program, "debugDescription"))
        symbols[DEMAND_DESCRIPTION] = "objrt_foundation_description";

#define RULE(cls, selector, symbol) {#cls, selector, #symbol},
    static const struct {
        const char *cls, *selector, *symbol;
    } rules[] = {FOUNDATION_ON_DEMAND_METHODS(RULE)};
#undef RULE
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (name_map_get(&program->classes_by_name, rules[i].cls) &&
            may_send(program, rules[i].selector))
            symbols[DEMAND_METHODS + i] = rules[i].symbol;
}

struct demands find_demands(const struct program *program)
{
    struct demands demands = {0};
    if (image_symbol(program->image, "_Unwind_RaiseException"))
        demands.symbols[DEMAND_PERSONALITY] = "objrt_personality";
    if (image_symbol(program->image, "objrt_foundation_imported"))
        find_foundation_demands(program, demands.symbols);
    for (size_t i = 0; i < DEMAND_COUNT; i++)
        if (demands.symbols[i] && image_symbol(program->image, demands.symbols[i]))
            demands.symbols[i] = NULL;
    return demands;
}
