/*
 * initialize.pml: +initialize (initialize.c). Two cores, and an interrupt handler on one of them,
 * each send a class its first message or allocate its first instance.
 *
 * +initialize runs once, every method sees what it wrote, and nothing hangs. The runtime reports a
 * deadlock only if the handler interrupted +initialize itself.
 */
#define THUNK_BARRIER 1  /* variant: no barrier in front of the method */
#define FLAGS_ACQUIRE 2  /* variant: class_is_initialized uses ldr */
#define RUNTIME_LOCK 3   /* variant: the lock is dropped between testing and setting the flags */
#define MASKING 4        /* variant: the lock leaves interrupts on */
#define DEADLOCK_CHECK 5 /* variant: a handler waits for the code that it interrupted */
#define ALLOC_ACQUIRE 6  /* variant: objc_alloc reads fast_alloc_size with ldr */

#define CORES 2
#define ROW 0 /* 1 once the class points to its own row of the dispatch table */
#define FLAGS 1
#define LOCK 2
#define DATA 3
#define ALLOC_SIZE 4
#define PLACES 5
#include "arm.pml"

#define INITIALIZING 1
#define INITIALIZED 2

/* Contexts 0 and 1 are the cores' programs. */
#define HANDLER 2
#define INTERRUPTED 0

byte runs, initializer; /* under the lock */
bool in_handler, was_signalled;

inline initialize()
{
    do
    :: lock(LOCK);
       load(r, FLAGS, PLAIN);
       if
       :: r == INITIALIZED -> unlock(LOCK); break
       :: r == INITIALIZING ->
           unlock(LOCK);
           IF(context == HANDLER && initializer == INTERRUPTED && variant != DEADLOCK_CHECK,
              goto done); /* the program stops with a message */
           was_signalled
       :: else ->
           IF(variant == RUNTIME_LOCK, unlock(LOCK); lock(LOCK));
           atomic { initializer = context; store(FLAGS, INITIALIZING, RELEASE) }
           unlock(LOCK);
           atomic { runs++; assert(runs == 1); store(DATA, 1, PLAIN) }
           lock(LOCK);
           store(FLAGS, INITIALIZED, RELEASE);
           store(ROW, 1, RELEASE);
           store(ALLOC_SIZE, 1, RELEASE);
           was_signalled = true;
           unlock(LOCK);
           break
       fi
    od
}

/* A method lookup takes the lock. That is left out, since fast paths read the flags without it. */
inline send()
{
    bool is_send;
    if
    :: is_send = true; load(r, ROW, PLAIN)
    :: load(r, ALLOC_SIZE, (variant == ALLOC_ACQUIRE -> PLAIN : ACQUIRE))
    fi;
    if
    :: r == 1 -> IF(is_send && variant != THUNK_BARRIER, dmb_ishld())
    :: else ->
        load(r, FLAGS, (variant == FLAGS_ACQUIRE -> PLAIN : ACQUIRE));
        IF(r != INITIALIZED, initialize())
    fi;
    load(r, DATA, PLAIN);
    assert(r == 1);
done:
    skip
}

proctype interrupted(byte core) provided (!in_handler)
{
    byte r, context = core;
    send()
}

proctype other(byte core)
{
    byte r, context = core;
    send()
}

proctype handler(byte core)
{
    byte r, context = HANDLER;
    atomic { !ME.masked || variant == MASKING -> in_handler = true }
    send();
    in_handler = false
}

init { atomic { start(); run interrupted(INTERRUPTED); run other(1); run handler(INTERRUPTED) } }
