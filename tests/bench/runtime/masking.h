/*
 * masking.h: bounds how long interrupts stay masked, from outside, under `objrt-run --icount`.
 *
 * A timer is always about to fire, so no masked stretch is longer than the longest gap between two
 * of its calls. The bound is high by up to the timer's period and the handler's entry.
 */
#ifndef MASKING_H
#define MASKING_H

void masking_start(void);

/* Returns the longest gap, in instructions. */
unsigned long masking_stop(void);

#endif
