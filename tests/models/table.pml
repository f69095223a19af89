/*
 * table.pml: method_exchangeImplementations against sends through a whole column.
 *
 * This is the usual swizzle. HOOK is the method of the selector ALIAS, and sends ALIAS to reach the
 * original; the exchange gives it to PUBLIC. The caller may name the two in either order.
 *
 * Always: a send runs the old method or the new; a core that has run the new one never runs the
 * old one again; and nor does a core that has learnt that the exchange returned.
 *
 * Only if a load barrier lies between the send and the hook's own loads: the hook does not call
 * itself, and sees what was written before the exchange. The messenger has no such barrier, so the
 * two holes are real. docs/cores-and-interrupts.md says what a program must do about them.
 */
#define FIRST_PASS 1     /* twin: the first selector is not sent to the slow path */
#define FIRST_BARRIER 2  /* twin */
#define SECOND_BARRIER 3 /* twin */
#define HOOK_RUNS_TWICE 4 /* hole */
#define HOOK_SEES_OLD_DATA 5 /* hole */

#define CORES 2
#define PUBLIC 0
#define ALIAS 1
#define SLOT 0   /* by selector */
#define METHOD 2 /* by selector */
#define LOCK 4
#define DATA 5
#define RETURNED 6
#define PLACES 7
#include "arm.pml"

#define ORIGINAL 1
#define HOOK 2
#define MISS 3

bool hook_has_barrier;

inline send(selector)
{
    load(imp, SLOT + selector, PLAIN);
    IF(imp == MISS, lock(LOCK); load(imp, METHOD + selector, ACQUIRE); unlock(LOCK));
    assert(imp == ORIGINAL || imp == HOOK)
}

proctype sender(byte core)
{
    byte returned, imp, data;
    load(returned, RETURNED, ACQUIRE);
    send(PUBLIC);
    assert(imp == HOOK || !returned);
    if
    :: imp == HOOK ->
        IF(hook_has_barrier, dmb_ishld());
        load(data, DATA, PLAIN);
        assert(data == 1 || !hook_has_barrier && !returned && variant != HOOK_SEES_OLD_DATA);
        send(ALIAS);
        assert(imp == ORIGINAL || !hook_has_barrier && !returned && variant != HOOK_RUNS_TWICE);
        send(PUBLIC);
        assert(imp == HOOK)
    :: else
    fi
}

#define NEW_IMP(selector) (selector == PUBLIC -> HOOK : ORIGINAL)

inline set_imp(selector)
{
    store(METHOD + selector, NEW_IMP(selector), RELEASE);
    store(SLOT + selector, NEW_IMP(selector), PLAIN)
}

proctype exchanger(byte core)
{
    byte first, second;
    if :: first = ALIAS :: second = ALIAS fi;
    store(DATA, 1, PLAIN);
    lock(LOCK);
    dmb_ish();
    UNLESS(FIRST_PASS, store(SLOT + first, MISS, PLAIN));
    UNLESS(FIRST_BARRIER, dmb_ish());
    set_imp(second);
    UNLESS(SECOND_BARRIER, dmb_ish());
    set_imp(first);
    dmb_ish();
    unlock(LOCK);
    store(RETURNED, 1, RELEASE)
}

init {
    atomic {
        start();
        if :: hook_has_barrier = true :: skip fi;
        written[SLOT + PUBLIC] = ORIGINAL; written[METHOD + PUBLIC] = ORIGINAL;
        written[SLOT + ALIAS] = HOOK; written[METHOD + ALIAS] = HOOK;
        run sender(0); run exchanger(1)
    }
}
