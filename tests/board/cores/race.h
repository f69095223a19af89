/* race.h: runs test code on every core at once, or against a timer handler. */
#ifndef SELFTEST_RACE_H
#define SELFTEST_RACE_H

#include "../support/support.h"
#include <kernel/kernel.h>
#include <stdatomic.h>

enum { MAX_CORES = 4 };

/* Runs `body` once on every core, all starting together, each in a pool. */
void on_every_core(void (^body)(unsigned core));

/* Repeats `step` on every core, each time in a pool, until all have overlapped for a while. */
void race(void (^step)(unsigned core, unsigned round));

/* Repeats `step` while a timer handler on this core runs it `ticks` times. */
void race_with_handler(unsigned ticks, void (^step)(BOOL in_handler, unsigned round));

/* Races `step` among the cores, then against a handler; `who` differs among those racing. */
void race_everywhere(void (^step)(unsigned who, unsigned round));

/*
 * Races `take` and `drop`, then drops what is left. A step that dropped all it took would hide a
 * lost update, so each racer holds a different number from round to round.
 */
void race_to_hold(void * (^take)(void), void (^drop)(void *taken));

/* Runs `body` in an interrupt handler on this core, and returns when it has. */
void in_handler(void (^body)(void));

/* Spins until *counter is at least `value`. */
void wait_for(const atomic_int *counter, int value);

/* Sleeps for a moment, using this core's timer. */
void nap(void);

/* Long enough for a core that is free to go on to do so. */
void give_other_cores_time(void);

/* Keeps its own count, as some libraries' classes do, so every retain and release is a message. */
@interface OwnCounting : Counted
@end

#endif
