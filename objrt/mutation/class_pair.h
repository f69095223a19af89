/* class_pair.h: the metadata of a class made at run time, and of its metaclass. */
#pragma once

#include "classes/registry.h"

struct made_class {
    class_ro_t ro; /* writable here */
    class_rw_t rw;
    class_node_t node;
};

struct class_pair {
    struct made_class instance_side, meta_side;
    struct registry_entry entry;
    bool owns_objects; /* false if the caller of objc_initializeClassPair gave the memory */
    bool is_disposed;  /* but kept until its subclasses are too. Guarded by runtime_lock */
    char name[];
};

/* NULL unless the class, which must not be a metaclass, was made at run time. */
INLINE struct class_pair *pair_of(Class cls)
{
    bool is_made = cls != Nil && (class_flags(cls) & (CLASS_MADE_AT_RUN_TIME | CLASS_META)) ==
                                     CLASS_MADE_AT_RUN_TIME;
    return is_made ? (struct class_pair *)class_ro(cls) : NULL;
}
