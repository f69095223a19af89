/*
 * plan.h: works out, from one link's result, what the image needs.
 *
 * This and output/output.h touch no file, so that tests can drive them in memory.
 */
#ifndef OBJRT_LINK_PLAN_H
#define OBJRT_LINK_PLAN_H

#include "elf/reservation.h"
#include "table/table.h"

/* Parts of the libraries that are linked only when the program turns out to need them. */
enum part { PART_PERSONALITY, PART_EXCEPTION, PART_FORWARD, PART_DESCRIPTION, PART_COUNT };

struct needs {
    struct reservation reservation;
    unsigned parts; /* a bit for each part that the image needs and lacks */
};

struct plan {
    struct program *program;
    struct table table;
    bool changes_methods;
    struct needs needs;
};

/* Returns NULL for a program that does not use the runtime. */
struct plan *plan_image(struct image *image, const struct options *options);

/* The symbol that pulls a part in. */
const char *part_symbol(enum part part);

/* What every image needs, and so what the first link reserves. */
struct reservation least_reservation(void);

#endif
