/*
 * table.pml: exchanging two methods (parking.h) while a core sends to the class and its subclass.
 *
 * A change first parks the affected slots of the dispatch table: it stores MISS in them, so that
 * sends take the slow path. The slots get IMPs again once every other core has run a barrier.
 *
 * This is the usual swizzle. HOOK starts as the IMP of the selector ALIAS, and sends ALIAS to reach
 * the original; the exchange makes it the IMP of PUBLIC. While the slots are still parked, PUBLIC
 * may be set to NEXT_HOOK, which stands for any change to one method: setting, replacing or adding.
 *
 * A hook has no barrier of its own, yet it sees what was written before it was installed, and never
 * calls itself. A core that has run a method never runs an older one, on either class; nor does a
 * core that has learnt that the exchange returned.
 */
#define PARK_ALIAS 1    /* variant: only PUBLIC is parked */
#define PARK_SUBCLASS 2 /* variant: the subclass's slots are not parked */
#define PARK_FIRST 3    /* variant: the Method gets the hook before the slots are parked */
#define FLUSH 4         /* variant: the bucket cache is not flushed */
#define CACHE_ACQUIRE 5 /* variant: the cache probe uses ldr, not ldar */
#define AWAIT_ACK 6     /* variant: slots are refilled before the other core acknowledges */
#define ACK_BARRIER 7   /* variant: the other core acknowledges with no barrier */
#define NEWEST_CHANGE 8 /* variant: slots are refilled although a newer change parked them */

#define CORES 2
#define PUBLIC 0
#define ALIAS 1
#define CLASS 0
#define SUBCLASS 2
#define SLOT 0   /* plus a class and a selector */
#define BUCKET 4 /* plus a selector: the subclass's cache. The class's would behave the same */
#define METHOD 6 /* the IMP in PUBLIC's Method, which method_getImplementation reads with no lock */
#define LOCK 7
#define REQUEST_LOCK 8
#define DATA 9
#define RETURNED 10
#define PLACES 11
#include "arm.pml"
#include "ordering.pml"

#define EMPTY 0
#define ORIGINAL 1
#define HOOK 2
#define NEXT_HOOK 3
#define MISS 4

byte methods[2], newest_change; /* under the lock */
bool is_checked; /* ends the search, since nothing asserts after the sender */

inline send(class, selector)
{
    load(imp, SLOT + class + selector, PLAIN);
    IF(imp == MISS && class == SUBCLASS,
       load(imp, BUCKET + selector, (variant == CACHE_ACQUIRE -> PLAIN : ACQUIRE)));
    IF(imp == MISS || imp == EMPTY, lock(LOCK); imp = methods[selector]; unlock(LOCK))
}

proctype sender(byte core) provided (!in_handler)
{
    byte imp, hook, data;
    if
    :: send(CLASS, PUBLIC)
    :: send(SUBCLASS, PUBLIC)
    :: load(imp, METHOD, ACQUIRE)
    :: load(data, RETURNED, ACQUIRE);
       IF(data, send(SUBCLASS, PUBLIC); assert(imp != ORIGINAL));
       imp = ORIGINAL
    fi;
    hook = imp;
    if
    :: hook != ORIGINAL -> load(data, DATA, PLAIN); assert(data >= hook)
    :: hook != ORIGINAL -> send(SUBCLASS, ALIAS); assert(imp == ORIGINAL)
    :: hook != ORIGINAL -> send(SUBCLASS, PUBLIC); assert(imp >= hook)
    :: hook != ORIGINAL -> send(CLASS, PUBLIC); assert(imp >= hook)
    :: else
    fi;
    do :: is_checked = true od
}

/* Fills the cache, as a third core's send to the subclass would. */
inline fill(selector) { lock(LOCK); store(BUCKET + selector, methods[selector], RELEASE); unlock(LOCK) }

inline publish(selector, entry)
{
    IF(selector == PUBLIC, store(SLOT + CLASS + selector, entry, PLAIN));
    IF(entry != MISS || variant != PARK_SUBCLASS, store(SLOT + SUBCLASS + selector, entry, PLAIN));
    IF(entry == MISS && variant != FLUSH, store(BUCKET + selector, EMPTY, RELEASE))
}

inline begin_change(hook) { store(DATA, hook, PLAIN); lock(LOCK); dmb_ish() }

inline set_public(hook) { atomic { store(METHOD, hook, RELEASE); methods[PUBLIC] = hook } }

inline end_change() { atomic { dmb_ish(); newest_change++ } unlock(LOCK) }

inline unpark(selector)
{
    lock(LOCK);
    IF(newest_change == 1 || variant == NEWEST_CHANGE, publish(selector, methods[selector]));
    unlock(LOCK)
}

inline unpark_all()
{
    if
    :: unpark(ALIAS); unpark(PUBLIC)
    :: unpark(PUBLIC); unpark(ALIAS)
    :: begin_change(NEXT_HOOK); publish(PUBLIC, MISS); set_public(NEXT_HOOK); end_change();
       unpark(PUBLIC)
    fi
}

proctype changer(byte core) provided (!is_checked)
{
    begin_change(HOOK);
    IF(variant == PARK_FIRST, set_public(HOOK));
    publish(PUBLIC, MISS);
    UNLESS(PARK_ALIAS, publish(ALIAS, MISS));
    set_public(HOOK);
    methods[ALIAS] = ORIGINAL;
    end_change();
    if
    :: store(RETURNED, 1, RELEASE)
    :: fill(PUBLIC)
    :: order_cores(); await_order(); unpark_all()
    fi
}

init {
    atomic {
        start();
        written[SLOT + CLASS + PUBLIC] = ORIGINAL; written[SLOT + SUBCLASS + PUBLIC] = ORIGINAL;
        written[SLOT + SUBCLASS + ALIAS] = HOOK;
        written[BUCKET + PUBLIC] = ORIGINAL; written[BUCKET + ALIAS] = HOOK;
        written[METHOD] = ORIGINAL; methods[PUBLIC] = ORIGINAL; methods[ALIAS] = HOOK;
        run sender(0); run acknowledger(0); run changer(1)
    }
}
