/*
 * timeout.h: ends objrt-run when its time is up, whatever it is stuck in.
 *
 * Waits for the board have deadlines of their own. This covers the rest: a write to a reader that
 * has stalled, on either output, or a helper program that does not answer.
 */
#pragma once

/* Exits as timed out if objrt-run is still running a moment after `seconds`. INFINITY cancels. */
void enforce_timeout(double seconds);

/* The outcome is known, so being stuck from now on only hastens an exit with this status. */
void settle_status(int status);
