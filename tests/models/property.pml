/*
 * property.pml: atomic properties (accessors.c). One getter races with two setters.
 *
 * The getter holds a lock, STRIPE. A setter swaps the value with no lock, and takes the lock only to
 * wait for a getter before it releases the old value. The getter never retains a freed object, and
 * sees the contents of the one that it gets.
 */
#define AWAIT_READERS 1  /* variant: the setter does not wait for the getter */
#define LOCK_RELEASES 2  /* variant: taking the lock uses stxr */
#define SLOT_ACQUIRE 3   /* variant: the getter reads the slot with ldr */
#define AWAIT_ACQUIRES 4 /* variant: the setter reads the lock with ldr */

#define CORES 3
#define SLOT 0 /* the property's ivar; object n was made by core n */
#define STRIPE 1
#define CONTENTS 2 /* plus an object's number */
#define PLACES 5
#include "arm.pml"

byte counts[CORES] = 1;

proctype getter(byte core)
{
    byte object, r;
    exclusive(_, STRIPE, OLD(STRIPE) == 0, 1, ACQUIRE, variant != LOCK_RELEASES);
    load(object, SLOT, (variant == SLOT_ACQUIRE -> PLAIN : ACQUIRE));
    d_step { assert(counts[object] != 0); counts[object]++ }
    unlock(STRIPE);
    load(r, CONTENTS + object, PLAIN);
    assert(r == 1)
}

proctype setter(byte core)
{
    byte old, r;
    store(CONTENTS + core, 1, PLAIN);
    exclusive(old, SLOT, true, core, ACQUIRE, RELEASE);
    load(r, STRIPE, (variant == AWAIT_ACQUIRES -> PLAIN : ACQUIRE));
    IF(r != 0 && variant != AWAIT_READERS, lock(STRIPE); unlock(STRIPE));
    counts[old]--
}

init { atomic { start(); written[CONTENTS] = 1; run getter(0); run setter(1); run setter(2) } }
