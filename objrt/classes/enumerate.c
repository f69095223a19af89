/* enumerate.c: calls a block for each class that passes a filter. */
#include "classes/protocol.h"
#include "support/fatal.h"
#include "support/result_list.h"

static void free_list(Class *const *list) { free((void *)*list); }

void objc_enumerateClasses(const void *image, const char *name_prefix, Protocol *conforming_to,
                           Class subclassing,
                           void (^block)(Class cls, BOOL *stop) __attribute__((noescape)))
{
    unsigned count;
    AT_SCOPE_EXIT(free_list) Class *const classes = objc_copyClassList(&count);
    if (classes == NULL)
        objrt_heap_exhausted("the list of classes");
    BOOL stop = NO;
    for (unsigned i = 0; i < count && !stop; i++) {
        Class cls = classes[i];
        if ((image != OBJC_DYNAMIC_CLASSES || class_flags(cls) & CLASS_MADE_AT_RUN_TIME) &&
            (!name_prefix || strncmp(class_getName(cls), name_prefix, strlen(name_prefix)) == 0) &&
            (!conforming_to || objrt_class_adopts(cls, conforming_to)) &&
            (!subclassing || class_is_kind_of(class_superclass(cls), subclassing)))
            block(cls, &stop);
    }
}
