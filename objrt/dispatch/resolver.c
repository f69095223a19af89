/* resolver.c: asks a class to supply a method that it lacks. */
#include "classes/method.h"
#include "dispatch/logging.h"
#include "dispatch/lookup.h"
#include "support/send.h"

/* Leaves the cache alone: a marker there would deny the selector its own resolver call. */
static bool has_method(Class cls, SEL sel)
{
    interrupts_t interrupts = runtime_lock();
    bool has = objrt_find_method_nolock(cls, sel) != NULL;
    runtime_unlock(interrupts);
    return has;
}

/* Returns whether `cls` has the method afterwards. */
static SMALL bool ask(Class receiver, SEL resolver, Class cls, SEL sel)
{
    if (!has_method(class_in_isa(receiver), resolver))
        return false;
    BOOL claimed = ((BOOL(*)(Class, SEL, SEL))objc_msgSend)(receiver, resolver, sel);
    bool added = has_method(cls, sel);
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
