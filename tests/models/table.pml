/*
 * table.pml: mutation/parking.h. An exchange against sends to a class and to its subclass.
 *
 * This is the usual swizzle. HOOK is the method of the selector ALIAS, and sends ALIAS to reach the
 * original; the exchange gives it to PUBLIC. The changer may then set PUBLIC to NEXT_HOOK before the
 * slots are back, which stands for any change to one method: setting, replacing or adding it.
 *
 * A hook has no barrier of its own. It sees what was written before it was installed, and does not
 * call itself. A core that has run a method never runs an older one, on either class; nor does a
 * core that has learnt that the exchange returned.
 */
#define PARK_ALIAS 1    /* twin: only PUBLIC is parked */
#define PARK_SUBCLASS 2 /* twin */
#define PARK_FIRST 3    /* twin: method_getImplementation gives the hook before slots are parked */
#define FLUSH 4         /* twin */
#define CACHE_ACQUIRE 5 /* twin: the probe uses ldr */
#define AWAIT_ACK 6     /* twin */
#define ACK_BARRIER 7   /* twin */
#define NEWEST_CHANGE 8 /* twin: slots go back although a newer change is parked */

#define CORES 2
#define PUBLIC 0
#define ALIAS 1
#define CLASS 0
#define SUBCLASS 2
#define SLOT 0   /* plus a class and a selector */
#define BUCKET 4 /* plus a selector: the subclass's, since the class's works alike */
#define METHOD 6 /* PUBLIC's, which is read with no lock too */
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

/* As by a third core that sends to the subclass. */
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
