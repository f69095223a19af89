/*
 * process.h: runs the linker, holding back what it prints so that only one link is heard.
 */
#ifndef OBJRT_LINK_PROCESS_H
#define OBJRT_LINK_PROCESS_H

#include "command/command.h"

/* From now on a request to stop goes to the linker, and makes process_run() refuse. */
void process_defer_signals(void);

/* Stops as a deferred signal asked, if one came. */
void process_obey_signal(void);

/* Says whether the command succeeded. */
bool process_run(word_list words);

/* Returns a command's error messages, and leaves process_replay() with those of the one before. */
char *process_run_aside(word_list words);

/* Prints what the last command printed, and returns its error messages. */
const char *process_replay(void);

#endif
