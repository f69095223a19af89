/* initialize.h: what initialize.c and run_initialize.c share. */
#pragma once

#include "classes/class.h"

INLINE bool superclass_is_initialized_nolock(Class cls)
{
    assert_runtime_locked();
    Class superclass = class_superclass(cls);
    return superclass == Nil || superclass->flags & CLASS_INITIALIZED;
}

/* Marks the class and its metaclass as initialized, which opens their fast paths to every core. */
void objrt_mark_initialized_nolock(Class cls);

/*
 * Both take over the caller's runtime_lock. They are linked only if a class can have a real
 * +initialize: one other than NSObject's, which is empty.
 */
IF_LINKED void objrt_unlock_and_run_initialize(Class cls, bool is_real, interrupts_t interrupts);
IF_LINKED void objrt_unlock_and_await_initialize(Class cls, interrupts_t interrupts);
