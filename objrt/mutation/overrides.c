/* overrides.c: takes classes off a fast path when a method such as -retain is changed or added. */
#include "abi/known_selectors.h"
#include "mutation/class_tree.h"
#include "mutation/publish.h"

void objrt_spread_flags_nolock(Class top, unsigned flags)
{
    assert_runtime_locked();
    if ((top->flags & flags) == flags)
        return;
    for (const class_node_t *node = class_node(top); node != NULL;) {
        Class cls = class_of_node(node), partner = class_of_pair(cls);
        class_add_flags_nolock(cls, flags);
        /* The resolvers and +alloc are methods of the metaclass, but affect the class too. */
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
    assert_runtime_locked();
    for (size_t i = 0; i < sizeof override_flags; i++) {
        if ((SEL)overridable[i] == sel)
            objrt_spread_flags_nolock(cls, override_flags[i]);
    }
}
