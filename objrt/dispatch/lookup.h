/* lookup.h: the last step of a send, which every other step must agree with. */
#ifndef OBJRT_LOOKUP_H
#define OBJRT_LOOKUP_H

#include "classes/class.h"

enum {
    LOOKUP_INITIALIZE = 1 << 0, /* run +initialize first */
    LOOKUP_RESOLVER = 1 << 1,   /* ask the resolver for a missing method */
    LOOKUP_NIL = 1 << 2,        /* answer NULL for one, in place of the forwarding marker */
};

/* Searches the lists and fills the cache. `receiver` only serves messages, and may be nil. */
IMP lookUpImpOrForward(id receiver, SEL sel, Class cls, int behavior)
    PRIVATE_NAME(lookUpImpOrForward);

/* The same after trying the cache, with LOOKUP_NIL. */
IMP lookUpImpOrNil(id receiver, SEL sel, Class cls, int behavior) PRIVATE_NAME(lookUpImpOrNil);

/* For the messenger. `cls` is Nil if it is the class of a tagged receiver. */
IMP objrt_look_up_for_send(id receiver, SEL sel, Class cls);

/* With no lock held, gives the class's resolvers one chance to add the method. */
void objrt_resolve_method(Class cls, SEL sel);

#endif
