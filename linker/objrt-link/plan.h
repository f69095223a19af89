/*
 * plan.h: works out, from one link's result, what the image needs.
 *
 * This and output/output.h touch no file, so that tests can drive them in memory.
 */
#ifndef OBJRT_LINK_PLAN_H
#define OBJRT_LINK_PLAN_H

#include "debug_info/struct_table.h"
#include "elf/reservation.h"
#include "program/demand.h"
#include "table/table.h"

struct needs {
    struct reservation reservation;
    struct demands demands;
};

struct plan {
    struct program *program;
    struct table table;
    struct struct_table_plan structs;
    bool changes_methods;
    struct needs needs;
};

/* Returns NULL for a program that does not use the runtime. */
struct plan *plan_image(struct image *image, const struct options *options);

/* What every image needs, and so what the first link reserves. */
struct reservation least_reservation(void);

#endif
