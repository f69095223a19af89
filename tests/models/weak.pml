/*
 * weak.pml: objc_loadWeakRetained against the last release on another core.
 *
 * The load never touches freed memory or revives a dying object, -dealloc runs once, and it sees
 * what every holder wrote.
 */
#define SECOND_LOOK 1     /* variant: the reference is not read again under the lock */
#define CLEARING_LOCK 2   /* variant: the reference is zeroed with no lock */
#define RELEASING_STORE 3 /* variant: objc_release uses stxr, not stlxr */
#define DEALLOC_ACQUIRE 4 /* variant: no acquiring load before -dealloc */

#define CORES 2
#define REFERENCE 0
#define COUNT 1
#define STRIPE 2
#define IVAR 3 /* and 4: one for each holder */
#define PLACES 5
#include "arm.pml"

bool is_freed, has_written[CORES];

inline use_and_release()
{
    atomic { assert(!is_freed); has_written[core] = true; store(IVAR + core, 1, PLAIN) }
    exclusive(r, COUNT, true, OLD(COUNT) - 1, PLAIN, variant != RELEASING_STORE);
    if
    :: r == 1 ->
        UNLESS(DEALLOC_ACQUIRE, load(r, COUNT, ACQUIRE));
        load(r, IVAR + 1 - core, PLAIN);
        assert(r == has_written[1 - core]);
        UNLESS(CLEARING_LOCK, lock(STRIPE));
        store(REFERENCE, 0, PLAIN);
        UNLESS(CLEARING_LOCK, unlock(STRIPE));
        assert(!is_freed);
        is_freed = true
    :: else
    fi
}

proctype loader(byte core)
{
    byte r;
    load(r, REFERENCE, PLAIN);
    if
    :: r != 0 ->
        lock(STRIPE);
        UNLESS(SECOND_LOOK, load(r, REFERENCE, PLAIN));
        IF(r != 0, atomic {
            assert(!is_freed);
            exclusive(r, COUNT, true, (OLD(COUNT) == 0 -> 0 : OLD(COUNT) + 1), PLAIN, PLAIN)
        });
        unlock(STRIPE);
        IF(r != 0, use_and_release())
    :: else
    fi
}

proctype owner(byte core)
{
    byte r;
    use_and_release()
}

init {
    atomic { start(); written[REFERENCE] = 1; written[COUNT] = 1; run loader(0); run owner(1) }
    timeout;
    assert(is_freed)
}
