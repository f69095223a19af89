/*
 * parking.h: keeps a changed method out of the dispatch table until every core has seen the change.
 *
 * A send through the table has no memory barrier. So another core could find the new IMP there, and
 * yet run it with stale values of whatever was written before the change, including other slots.
 *
 * To prevent that, a change "parks" the method: it points its slots at the miss stub. Sends then go
 * through the cache, whose acquiring load is a barrier. When the port reports that every core has
 * run a barrier, the method is "unparked": the slots get the new IMP, which only restores their
 * speed. tests/models/table.pml and superclass.pml check this.
 */
#pragma once

#include "classes/class.h"

IF_LINKED int objrt_port_is_alone(void);

/* Whether another core could be sending to the class or its descendants. */
INLINE bool must_park_nolock(Class cls)
{
    assert_runtime_locked();
    if (objrt_port_is_alone != NULL && objrt_port_is_alone())
        return false;
    unsigned flags = class_of_pair(cls)->flags;
    return (flags & (CLASS_UNREGISTERED | CLASS_INITIALIZED)) != CLASS_UNREGISTERED ||
           class_node(cls)->first_subclass != 0;
}

/* Writes the current IMP for `sel` to the slots of the class and the subclasses that inherit it. */
void objrt_unpark_nolock(Class cls, SEL sel);

/* The same, but after the other cores have seen the change. End it with objrt_end_method_change. */
void objrt_unpark_later_nolock(Class cls, SEL sel);

/* Parks all the methods of this class, but not of its subclasses, in the same way. */
void objrt_park_row_nolock(Class cls);

/* Drops the record of what is parked, for a class that is being disposed of. */
void objrt_forget_parked_nolock(Class cls);

/* Calls end_change. If anything was parked, then asks the port to synchronize the cores. */
void objrt_end_method_change(interrupts_t interrupts);
