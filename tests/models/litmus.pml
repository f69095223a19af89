/*
 * litmus.pml: checks arm.pml against what the architecture is known to allow and to forbid.
 *
 * Core 0 passes a message: data, then a flag. Each core then stores to one place and loads the
 * other, which is the shape of Dekker's algorithm.
 */
#define WRITER_BARRIER 1 /* variant: no barrier between the data and the flag */
#define DEPENDENCY 2     /* variant: the reader only branches on the flag */
#define ACQUIRING_LOAD 3 /* variant: the other core's place is read with ldr */
#define RELEASING_PAIR 4 /* variant: the flag is set by an exclusive pair that only acquires */

#define CORES 2
#define DATA 0
#define FLAG 1
#define TURN 2 /* and 3 */
#define PLACES 4
#include "arm.pml"

byte alone;

proctype cpu(byte core)
{
    byte r;
    if
    :: core == 0 ->
        store(DATA, 1, PLAIN);
        if
        :: UNLESS(WRITER_BARRIER, dmb_ish()); store(FLAG, 1, PLAIN)
        :: exclusive(_, FLAG, true, 1, ACQUIRE, variant != RELEASING_PAIR)
        fi
    :: else ->
        load(r, FLAG, PLAIN);
        IF(r == 1, load(r, DATA, (variant == DEPENDENCY -> PLAIN : DEPENDENT)); assert(r == 1))
    fi;
    store(TURN + core, 1, RELEASE);
    load(r, TURN + 1 - core, (variant == ACQUIRING_LOAD -> PLAIN : ACQUIRE));
    IF(r == 0, alone++; assert(alone == 1))
}

init { atomic { start(); run cpu(0); run cpu(1) } }
