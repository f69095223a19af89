/*
 * arm.pml: Armv8-A's memory ordering, and the runtime's spinlock, for the models to run on.
 *
 * A store waits in its core's buffer, and leaves it in any order that barriers allow. It then
 * joins one history of writes that all cores share. A load may return a stale value: any from that
 * history which was still current at the core's last barrier or acquiring load. So a branch does
 * not order later loads, and an address dependency orders only the load that uses the address.
 *
 * Arm allows two reorderings that are not modelled: a store may pass an earlier load, and an access
 * that follows an exclusive pair (ldxr, stxr) may pass that pair's store.
 *
 * A model defines CORES and PLACES (the number of memory locations), includes this file, and runs
 * `start()` first. Each process has a `core`. A variant is the model with one deliberate mistake,
 * such as a missing barrier, and spin must find an error in it. VARIANT in the environment picks
 * one by its number; 0 is the correct code.
 */
#define HISTORY 48
#define BUFFER 4

byte variant;

/* A time is an index into the history, whose first PLACES entries are the initial values. */
byte written[HISTORY], overwrote[HISTORY], latest[PLACES], present = PLACES;

typedef Core {
    byte ordered;  /* no load may see a state older than this */
    byte loaded;   /* the newest write that any load has seen */
    byte stored;   /* its newest store */
    byte released; /* its newest releasing store, which an acquiring load may not pass */
    byte depended; /* when its last load happened */
    byte seen[PLACES];
    byte pending, place[BUFFER], value[BUFFER];
    bool releases[BUFFER];
    bool masked;
};
Core cores[CORES];
hidden byte i, j, oldest, outcome;
byte at;

#define ME cores[core]
#define MAX(a, b) ((a) > (b) -> (a) : (b))
#define ANY_PENDING(test) (ME.pending > 0 && test(0) || ME.pending > 1 && test(1) || \
                           ME.pending > 2 && test(2) || ME.pending > 3 && test(3))
#define RELEASES(nth) ME.releases[nth]

inline commit(where, what, is_release)
{
    written[present] = what;
    overwrote[present] = latest[where];
    latest[where] = present;
    ME.seen[where] = present;
    ME.stored = present;
    ME.released = (is_release -> present : ME.released);
    present++
}

#define MAY_LEAVE(nth) (ME.pending > nth && (nth == 0 || !ME.releases[nth]) && \
    (nth < 1 || ME.place[0] != ME.place[nth]) && (nth < 2 || ME.place[1] != ME.place[nth]) && \
    (nth < 3 || ME.place[2] != ME.place[nth]))

inline leave(nth)
{
    commit(ME.place[nth], ME.value[nth], ME.releases[nth]);
    ME.pending--;
    for (i : nth .. BUFFER - 1) {
        j = (i + 1) % BUFFER;
        ME.place[i] = (i < ME.pending -> ME.place[j] : 0);
        ME.value[i] = (i < ME.pending -> ME.value[j] : 0);
        ME.releases[i] = i < ME.pending && ME.releases[j]
    }
    skip
}

proctype store_buffer(byte core)
{
end:
    do
    :: d_step { MAY_LEAVE(0) -> leave(0) }
    :: d_step { MAY_LEAVE(1) -> leave(1) }
    :: d_step { MAY_LEAVE(2) -> leave(2) }
    :: d_step { MAY_LEAVE(3) -> leave(3) }
    od
}

/* Call it in an atomic block. Memory starts as 0; set written[place] there for any other value. */
inline start()
{
    c_code { now.variant = atoi(getenv("VARIANT")); };
    for (at : 0 .. PLACES - 1) { latest[at] = at }
    for (at : 0 .. CORES - 1) {
        cores[at].ordered = PLACES - 1;
        run store_buffer(at)
    }
    at = 0
}

/* str, or stlr */
inline store(where, what, is_release)
{
    d_step {
        ME.pending < BUFFER ->
        ME.place[ME.pending] = where;
        ME.value[ME.pending] = what;
        ME.releases[ME.pending] = is_release;
        ME.pending++
    }
}

#define PLAIN 0
#define ACQUIRE 1
#define DEPENDENT 2 /* its address comes from the last load */
#define RELEASE 1
#define FLOOR(kind) MAX(ME.ordered, MAX(((kind) & ACQUIRE -> ME.released : 0), \
                                        ((kind) & DEPENDENT -> ME.depended : 0)))

inline note_load(where, kind)
{
    oldest = FLOOR(kind);
    ME.seen[where] = at;
    ME.depended = MAX(oldest, at);
    ME.loaded = MAX(ME.loaded, ME.depended);
    ME.ordered = ((kind) & ACQUIRE -> ME.depended : ME.ordered)
}

/* ldr, or ldar. It sees its own core's buffered stores. */
inline load(into, where, kind)
{
    atomic {
        !((kind) & ACQUIRE) || !ANY_PENDING(RELEASES) ->
        at = latest[where];
        do
        :: at > FLOOR(kind) && at > ME.seen[where] -> at = overwrote[at]
        :: break
        od;
        d_step {
            note_load(where, kind);
            outcome = written[at];
            for (i : 0 .. BUFFER - 1) {
                outcome = (i < ME.pending && ME.place[i] == where -> ME.value[i] : outcome)
            }
            into = outcome;
            at = 0
        }
    }
}

/*
 * An exclusive pair that waits for `condition`, then stores `new`. Both expressions may use
 * OLD(where), the value loaded. A releasing pair first waits for every earlier store of its core; an
 * acquiring one waits only for the releasing stores, as ldar does.
 */
#define STORES_TO(where, nth) (ME.pending > nth && ME.place[nth] == (where))
#define OLD(where) written[latest[where]]
inline exclusive(into, where, condition, new, kind, is_release)
{
    d_step {
        (condition) && (!(is_release) || ME.pending == 0) &&
        (!((kind) & ACQUIRE) || !ANY_PENDING(RELEASES)) &&
        !(STORES_TO(where, 0) || STORES_TO(where, 1) || STORES_TO(where, 2) || STORES_TO(where, 3)) ->
        at = latest[where];
        note_load(where, kind);
        into = written[at];
        outcome = new;
        commit(where, outcome, is_release);
        at = 0
    }
}

inline dmb_ish() { d_step { ME.pending == 0 -> ME.ordered = MAX(ME.ordered, MAX(ME.loaded, ME.stored)) } }
inline dmb_ishld() { d_step { ME.ordered = MAX(ME.ordered, ME.loaded) } }

/* The runtime's spinlock. Any waiter may go next, since mutual exclusion does not need fairness. */
inline lock(where)
{
    ME.masked = true;
    exclusive(_, where, OLD(where) == 0, 1, ACQUIRE, RELEASE)
}

inline unlock(where) { atomic { store(where, 0, RELEASE); ME.masked = false } }

#define IF(condition, statement) if :: (condition) -> statement :: else fi
#define UNLESS(mistake, statement) IF(variant != mistake, statement)
