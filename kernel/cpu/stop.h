/* stop.h: ends the run, and reports its exit status on the console. */
#pragma once

#include "arm64/private_name.h"

/* As a shell reports SIGABRT and SIGSEGV. */
enum { STATUS_PANIC = 134, STATUS_FAULT = 139 };

/* Tells a launcher, such as objrt-run, that the console is ready. */
void announce_start(void) PRIVATE_NAME(announce_start);

/*
 * Stops the other cores, seizes the console and writes out unfinished lines. Only the first core to
 * call it returns. A second call from that core means that it faulted while printing its report,
 * and ends the run at once.
 */
void stop_begin(void) PRIVATE_NAME(stop_begin);

/* Reports the status and halts. Only a status of 0 is reported as 0. */
__attribute__((noreturn)) void stop_finish(int status) PRIVATE_NAME(stop_finish);
