/*
 * process.h: runs the linker, holding back what it prints so that only one link is heard.
 */
#pragma once

#include "command/command.h"

/* From now on a request to stop goes to the linker, and makes process_run() refuse. */
void process_defer_signals(void);

/* Stops as a deferred signal asked, if one came. */
void process_obey_signal(void);

struct outcome {
    bool succeeded;
    char *output, *errors; /* what it printed */
};

struct outcome process_run(word_list words);

/* Prints what the command printed, with the user's names in place of temporary ones. */
void process_replay(struct outcome outcome);
