/*
 * parking.h: keeps a changed method out of the table until every core is ordered after the change.
 *
 * A send through the table ends in a branch, which orders no load. A core that found a new IMP
 * there could run it on memory from before the change, other slots included. So a change *parks*
 * its slots: it points them at the miss stub, and the cache's acquiring load orders those sends.
 * Once the port reports that every core has passed a barrier, the slots get their IMPs back, which
 * only restores speed. tests/models/table.pml and superclass.pml check this.
 */
#ifndef OBJRT_PARKING_H
#define OBJRT_PARKING_H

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

/* Gives the class and its heirs the IMP that they now have for `sel`. */
void objrt_unpark_nolock(Class cls, SEL sel);

/* The same, once the other cores are ordered. End the change with objrt_end_method_change. */
void objrt_unpark_later_nolock(Class cls, SEL sel);

/* Takes every send to this one class off the table until then. */
void objrt_park_row_nolock(Class cls);

/* For a class that is being disposed of. */
void objrt_forget_parked_nolock(Class cls);

/* Like end_change, and then asks the port to order the cores if anything was parked. */
void objrt_end_method_change(interrupts_t interrupts);

#endif
