/*
 * superclass.pml: class_setSuperclass against a send to an instance and a send to super.
 *
 * A method of the new superclass sees what was written before the move, and a core that has run it
 * never runs the old superclass's again, by either kind of send. table.pml explains parking.
 */
#define PARK_SLOT 1   /* variant: the class's slot gets the new IMP at once */
#define PARK_ROW 2    /* variant: sends to super go on using the new superclass's row */
#define AWAIT_ACK 3   /* variant: slots are refilled before the other core acknowledges */
#define ACK_BARRIER 4 /* variant: the other core acknowledges with no barrier */

#define CORES 2
#define SUPERCLASS 0
#define SLOT 1    /* the method's slot in the moved class's row of the dispatch table */
#define NEW_ROW 2 /* the IMP in the new superclass's row, or MISS while that row is parked */
#define LOCK 3
#define REQUEST_LOCK 4
#define DATA 5
#define PLACES 6
#include "arm.pml"
#include "ordering.pml"

/* Each value stands for both a superclass and its method. */
#define OLD_ONE 1
#define NEW_ONE 2
#define MISS 3

/* The caches are flushed, so a miss takes the lock. table.pml covers a cache filled since. */
inline send()
{
    if
    :: load(imp, SLOT, PLAIN);
       IF(imp == MISS, lock(LOCK); load(imp, SUPERCLASS, PLAIN); unlock(LOCK))
    :: load(imp, SUPERCLASS, PLAIN);
       IF(imp == NEW_ONE, load(imp, NEW_ROW, DEPENDENT));
       IF(imp == MISS, lock(LOCK); imp = NEW_ONE; unlock(LOCK))
    fi
}

proctype sender(byte core) provided (!in_handler)
{
    byte imp, data;
    send();
    if
    :: imp == NEW_ONE -> load(data, DATA, PLAIN); assert(data == 1)
    :: imp == NEW_ONE -> send(); assert(imp == NEW_ONE)
    :: else
    fi
}

proctype mover(byte core)
{
    store(DATA, 1, PLAIN);
    lock(LOCK);
    dmb_ish();
    store(SLOT, (variant == PARK_SLOT -> NEW_ONE : MISS), PLAIN);
    UNLESS(PARK_ROW, store(NEW_ROW, MISS, RELEASE));
    store(SUPERCLASS, NEW_ONE, RELEASE);
    dmb_ish();
    unlock(LOCK);
    order_cores();
    await_order();
    lock(LOCK);
    if
    :: store(SLOT, NEW_ONE, PLAIN); store(NEW_ROW, NEW_ONE, RELEASE)
    :: store(NEW_ROW, NEW_ONE, RELEASE); store(SLOT, NEW_ONE, PLAIN)
    fi;
    unlock(LOCK)
}

init {
    atomic {
        start();
        written[SUPERCLASS] = OLD_ONE; written[SLOT] = OLD_ONE; written[NEW_ROW] = NEW_ONE;
        run sender(0); run acknowledger(0); run mover(1)
    }
}
