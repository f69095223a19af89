/*
 * demand.h: the parts of objrt's libraries that are linked only if a program turns out to need
 * them.
 *
 * A send names no symbol, so the linker cannot tell.
 */
#ifndef OBJRT_LINK_DEMAND_H
#define OBJRT_LINK_DEMAND_H

#include "frameworks/Foundation/on_demand.h"
#include "program/program.h"

#define ONE_BYTE(cls, selector, symbol) 0,
enum {
    DEMAND_PERSONALITY,
    DEMAND_EXCEPTION,
    DEMAND_FORWARD,
    DEMAND_DESCRIPTION,
    DEMAND_METHODS, /* the first of those in on_demand.h */
    DEMAND_COUNT = DEMAND_METHODS + sizeof((char[]){FOUNDATION_ON_DEMAND_METHODS(ONE_BYTE)}),
};
#undef ONE_BYTE

/* For each rule, the symbol that pulls its part in; NULL unless the image needs and lacks it. */
struct demands {
    const char *symbols[DEMAND_COUNT];
};

struct demands find_demands(const struct program *program);

#endif
