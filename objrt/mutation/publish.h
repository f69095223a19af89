/* publish.h: brings the table, the caches and the fast paths up to date when methods change. */
#pragma once

#include "classes/method.h"

/* Stubs to publish in place of an IMP: "ask the cache", and "there is no such method". */
INLINE addr32_t imp_unknown(void) { return objrt_image.stubs + STUB_MISS; }
INLINE addr32_t imp_absent(void) { return objrt_image.stubs + STUB_ABSENT; }

/*
 * Makes sends of `sel` reach `imp`, for the class and each subclass that inherits the method from
 * it. It is quicker if `may_be_overridden` is false, meaning that no linked subclass overrides it.
 */
void objrt_publish_method_nolock(Class cls, SEL sel, addr32_t imp, bool may_be_overridden);

/* Adds flags to the class and its descendants. */
void objrt_spread_flags_nolock(Class top, unsigned flags);

/* If `sel` is one that a fast path skips, such as -retain, turns that off for the whole subtree. */
void objrt_note_override_nolock(Class cls, SEL sel);

/* Takes runtime_lock. A core that sees the change will also see what the caller wrote before it. */
INLINE interrupts_t begin_change(void)
{
    interrupts_t interrupts = runtime_lock();
    full_barrier();
    return interrupts;
}

/* Unlocks. Once this returns, no later send on any core runs the old method. */
INLINE void end_change(interrupts_t interrupts)
{
    full_barrier();
    runtime_unlock(interrupts);
}
