/* property.h: the property records of classes and protocols. */
#pragma once

#include "classes/class.h"

/* A linked property may be in flash, so it is replaced by adding one that hides it. */
struct added_property {
    struct added_property *next;
    property_t property; /* its attribute string is a separate arena allocation */
    char name[];
};

/* `list` may be NULL. */
objc_property_t objrt_property_in_list(const property_list_t *list, const char *name);

/* Joins the attributes into one string in the arena; NULL if there is no room. */
char *objrt_join_attributes(const objc_property_attribute_t *attributes, unsigned count);
