/* enumeration.c: what for...in does when its collection changes under it. */
#include <objrt/objrt.h>

#include "support/atomics.h"
#include "support/fatal.h"

static void (*mutation_handler)(id collection);

void objc_setEnumerationMutationHandler(void (*handler)(id collection))
{
    store_release(&mutation_handler, handler);
}

void objc_enumerationMutation(id collection)
{
    void (*handler)(id) = load_acquire(&mutation_handler);
    if (handler == NULL)
        objrt_raise("NSGenericException",
                    "*** Collection <" NAME_FORMAT ": %p> was mutated while being enumerated.",
                    object_getClassName(collection), (void *)collection);
    handler(collection);
}
