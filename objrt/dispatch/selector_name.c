/* selector_name.c: reads a SEL. Apart from selector.c, so that it brings no index with it. */
#include <objc/runtime.h>

#include "support/selector.h"

const char *sel_getName(SEL sel)
{
    return selector_name(sel) ? AT(const char, selector_name(sel)) : "<null selector>";
}

BOOL sel_isEqual(SEL first, SEL second) { return first == second; }
