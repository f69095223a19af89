/* selector_name.c: reads a SEL. Kept out of selector.c so that using it links no index of names. */
#include <objc/runtime.h>

#include "support/selector.h"

const char *sel_getName(SEL sel)
{
    return selector_name(sel) ? AT(const char, selector_name(sel)) : "<null selector>";
}

BOOL sel_isEqual(SEL first, SEL second) { return first == second; }
