/* publish.h: makes sends agree with the lists again, after those have changed. */
#ifndef OBJRT_PUBLISH_H
#define OBJRT_PUBLISH_H

#include "classes/method.h"

/* For objrt_publish_method_nolock, in place of an IMP. */
INLINE addr32_t imp_unknown(void) { return objrt_image.stubs + STUB_MISS; }
INLINE addr32_t imp_absent(void) { return objrt_image.stubs + STUB_ABSENT; }

/*
 * Gives the class, and each descendant that inherits `sel` through it, this answer. It is quicker
 * if no linked descendant may override `sel`.
 */
void objrt_publish_method_nolock(Class cls, SEL sel, addr32_t imp, bool may_be_overridden);

/* Adds flags to the class and its descendants. */
void objrt_spread_flags_nolock(Class top, unsigned flags);

/* If `sel` is one that has a fast path, takes the class and its descendants off it. */
void objrt_note_override_nolock(Class cls, SEL sel);

/* Takes the lock for a change, which makes the caller's earlier writes visible with it. */
INLINE interrupts_t begin_change(void)
{
    interrupts_t interrupts = runtime_lock();
    full_barrier();
    return interrupts;
}

/* Once this returns, no later send on any core runs what was replaced. */
INLINE void end_change(interrupts_t interrupts)
{
    full_barrier();
    runtime_unlock(interrupts);
}

#endif
