/*
 * struct_table.h: makes the table of layouts that type strings hide: see abi/struct_layout.h.
 */
#ifndef OBJRT_LINK_STRUCT_TABLE_H
#define OBJRT_LINK_STRUCT_TABLE_H

#include "program/program.h"

struct retyped_method {
    struct method *method;
    uint32_t types; /* where its copy lies in the table */
};

struct struct_table_plan {
    VECTOR(uint8_t) bytes; /* none if the image needs no table */
    VECTOR(struct retyped_method) methods;
};

struct struct_table_plan plan_struct_table(const struct program *program);

/* Comes before the method lists are written. */
void write_struct_table(const struct struct_table_plan *plan, struct image *image,
                        addr32_t address);

#endif
