/*
 * cache.pml: the bucket cache (cache.c and PROBE_CACHE). One core sends a message, one grows and
 * fills the cache, and one changes the method and flushes the cache.
 *
 * A send never jumps to junk in newly allocated buckets. A new method sees what was written before
 * it was installed. A core that has learnt that the change returned runs the new method.
 */
#define GROWTH_RELEASE 1  /* variant: the new buckets are published with no lock or release */
#define ONE_LOCK_HOLD 2   /* variant: the lock is dropped between the search and the fill */
#define BUCKET_ACQUIRE 3  /* variant: the cache probe uses ldr, not ldar */
#define CHANGE_LOCK 4     /* variant: the change takes no lock */

#define CORES 3
#define CACHE 0  /* which buckets: 0 is the first set, 1 the grown one */
#define BUCKET 1 /* this selector's bucket in the first set; place 2 is that in the grown one */
#define LOCK 3
#define METHOD 4
#define DATA 5    /* what the new method reads */
#define CHANGED 6 /* the program's own flag, set once the change has returned */
#define PLACES 7
#include "arm.pml"

#define EMPTY 0
#define OLD_IMP 1
#define NEW_IMP 2
#define FLUSHED 3
#define JUNK 4

inline look_up()
{
    lock(LOCK);
    load(imp, METHOD, ACQUIRE);
    IF(variant == ONE_LOCK_HOLD, unlock(LOCK); lock(LOCK));
    load(cache, CACHE, ACQUIRE);
    store(BUCKET + cache, imp, RELEASE);
    unlock(LOCK)
}

proctype sender(byte core)
{
    byte changed, cache, imp, data;
    load(changed, CHANGED, ACQUIRE);
    load(cache, CACHE, PLAIN);
    load(imp, BUCKET + cache, (variant == BUCKET_ACQUIRE -> DEPENDENT : DEPENDENT | ACQUIRE));
    IF(imp == EMPTY || imp == FLUSHED, look_up());
    assert(imp == NEW_IMP || imp == OLD_IMP && !changed);
    IF(imp == NEW_IMP, load(data, DATA, PLAIN); assert(data == 1))
}

proctype grower(byte core)
{
    byte cache, imp;
    store(BUCKET + 1, EMPTY, PLAIN);
    if
    :: variant == GROWTH_RELEASE -> store(CACHE, 1, PLAIN)
    :: else -> lock(LOCK); store(CACHE, 1, RELEASE); unlock(LOCK)
    fi;
    look_up()
}

proctype changer(byte core)
{
    byte cache, imp;
    store(DATA, 1, PLAIN);
    UNLESS(CHANGE_LOCK, lock(LOCK));
    dmb_ish();
    store(METHOD, NEW_IMP, RELEASE);
    load(cache, CACHE, ACQUIRE);
    load(imp, BUCKET + cache, ACQUIRE);
    IF(imp != EMPTY, store(BUCKET + cache, FLUSHED, RELEASE));
    dmb_ish();
    UNLESS(CHANGE_LOCK, unlock(LOCK));
    store(CHANGED, 1, RELEASE)
}

init {
    atomic {
        start();
        if :: written[BUCKET] = EMPTY :: written[BUCKET] = OLD_IMP fi;
        written[BUCKET + 1] = JUNK;
        written[METHOD] = OLD_IMP;
        run sender(0); run grower(1); run changer(2)
    }
}
