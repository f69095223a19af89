/*
 * lookup.h: the slow path of a send, which searches the method lists.
 *
 * Its answer is the correct one by definition. The table and the caches only remember it.
 */
#pragma once

#include "classes/class.h"

enum {
    LOOKUP_INITIALIZE = 1 << 0, /* run +initialize first */
    LOOKUP_RESOLVER = 1 << 1,   /* ask the resolver for a missing method */
    LOOKUP_NIL = 1 << 2,        /* return NULL for a missing method, not the forwarding marker */
};

/* Searches the lists and fills the cache. `receiver` is only for error messages, and may be nil. */
IMP lookUpImpOrForward(id receiver, SEL sel, Class cls, int behavior)
    PRIVATE_NAME(lookUpImpOrForward);

/* Tries the cache first, and returns NULL for a missing method. */
IMP lookUpImpOrNil(id receiver, SEL sel, Class cls, int behavior) PRIVATE_NAME(lookUpImpOrNil);

/* What the messenger calls on a cache miss. If `cls` is Nil, the receiver's class is looked up. */
IMP objrt_look_up_for_send(id receiver, SEL sel, Class cls);

/*
 * Sends +resolveClassMethod: or +resolveInstanceMethod:. Call it with no lock held. It is linked
 * only if a class can override one of them.
 */
IF_LINKED void objrt_resolve_method(Class cls, SEL sel);

/* Weak references, called only while objrt_logs_messages is set. Whatever sets it links them. */
IF_LINKED void objrt_log_send(Class cls, SEL sel);
IF_LINKED void objrt_log_resolver(Class cls, SEL resolver, SEL sel, bool claimed, bool added);
