/* method.h: finding a method in a class's lists. */
#ifndef OBJRT_METHOD_H
#define OBJRT_METHOD_H

#include "classes/class.h"

/* method_t.index of a method added at run time, whose own imp field changes. */
#define METHOD_ADDED ((1 << 30) - 1)

struct added_method {
    struct trie_node by_name;
    struct added_method *next;
    method_t method;
    char types[];
};

INLINE SEL method_selector(const method_t *method) { return (SEL)(uintptr_t)method->name; }
INLINE Class method_owner(const method_t *method) { return AT(struct objc_class, method->owner); }

/* Its IMP now, which for a method in flash may lie elsewhere. Needs no lock. */
static inline addr32_t method_imp(const method_t *method)
{
    class_rw_t *rw = class_rw(method_owner(method));
    if (rw != NULL && method->index != METHOD_ADDED) {
        addr32_t *changed = load_acquire(&rw->changed_imps);
        addr32_t imp = changed ? load_acquire(&changed[method->index]) : 0;
        if (imp != 0)
            return imp;
    }
    return load_acquire(&method->imp);
}

/* Never NULL. */
const method_list_t *objrt_linked_methods(Class cls);

/* In this class alone. */
const method_t *getMethodNoSuper_nolock(Class cls, SEL sel) PRIVATE_NAME(getMethodNoSuper_nolock);

/* In this class or an ancestor. */
const method_t *objrt_find_method_nolock(Class cls, SEL sel);

/* The same, for a caller that does not hold runtime_lock. */
Method objrt_find_method(Class cls, SEL sel);

#endif
