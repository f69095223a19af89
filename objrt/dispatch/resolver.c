/* resolver.c: asks a class to supply a method that it lacks. */
#include <objrt/link.h>

#include "classes/method.h"
#include "dispatch/lookup.h"
#include "support/send.h"

OBJRT_LINK_IF_IMPLEMENTED(resolver, "resolveInstanceMethod:");
OBJRT_LINK_IF_IMPLEMENTED(resolver, "resolveClassMethod:");
OBJRT_LINK_IF_CAN(resolver, change_methods);

/* Returns whether `cls` has the method afterwards. */
static SMALL bool ask(Class receiver, SEL resolver, Class cls, SEL sel)
{
    /* Not through the cache: a failure remembered there would stop a later resolver call. */
    if (objrt_find_method(class_in_isa(receiver), resolver) == NULL)
        return false;
    BOOL claimed = ((BOOL(*)(Class, SEL, SEL))objc_msgSend)(receiver, resolver, sel);
    bool added = objrt_find_method(cls, sel) != NULL;
    if (load_relaxed(&objrt_logs_messages))
        objrt_log_resolver(cls, resolver, sel, claimed, added);
    return added;
}

COLD void objrt_resolve_method(Class cls, SEL sel)
{
    if (class_isMetaClass(cls) &&
        ask(class_of_pair(cls), SELECTOR("resolveClassMethod:"), cls, sel))
        return;
    ask(cls, SELECTOR("resolveInstanceMethod:"), cls, sel);
}
