/* mixed_work.h: random steps that use most of the runtime on shared objects, and check themselves.
 */
#ifndef TRUST_MIXED_WORK_H
#define TRUST_MIXED_WORK_H

#include <stdbool.h>
#include <stdint.h>

/* One context's share of the work. */
struct worker {
    unsigned number; /* different for each, and below 100 */
    bool is_handler;
    uint32_t seed;
    uint64_t steps;
};

/* Makes the shared objects. */
void work_begin(void);

/* Runs one step, and aborts on a wrong answer. */
void work_step(struct worker *worker);

/* Lets go of the shared objects, and aborts if any object is left. No step may be running. */
void work_end(void);

#endif
