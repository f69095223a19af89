/* class.c: a class's name, superclass and size. */
#include "classes/class.h"

const char *class_getName(Class cls) { return cls ? AT(const char, class_ro(cls)->name) : "nil"; }

BOOL class_isMetaClass(Class cls) { return cls && class_flags(cls) & CLASS_META; }

Class class_getSuperclass(Class cls) { return cls ? class_superclass(cls) : Nil; }

size_t class_getInstanceSize(Class cls)
{
    return cls ? __builtin_align_up((size_t)class_ro(cls)->instance_size, sizeof(void *)) : 0;
}
