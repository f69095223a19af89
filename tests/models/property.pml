/*
 * property.pml: lifetime/accessors.c. An atomic getter against setters, which lock only to let it finish.
 *
 * The getter never retains a freed object, and sees the contents of the one it gets.
 */
#define AWAIT_READERS 1  /* twin */
#define LOCK_RELEASES 2  /* twin: taking the lock uses stxr */
#define SLOT_ACQUIRE 3   /* twin: the getter reads the slot with ldr */
#define AWAIT_ACQUIRES 4 /* twin: the setter reads the lock with ldr */

#define CORES 3
#define SLOT 0 /* object n was made by core n */
#define STRIPE 1
#define CONTENTS 2 /* by object */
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
