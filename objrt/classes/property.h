/* property.h: the property records of classes and protocols. */
#ifndef OBJRT_PROPERTY_H
#define OBJRT_PROPERTY_H

#include "classes/class.h"

/* It hides a linked property of the same name, which is how one in flash is replaced. */
struct added_property {
    struct added_property *next;
    property_t property; /* its attributes are an arena block of their own */
    char name[];
};

/* `list` may be NULL. */
objc_property_t objrt_property_in_list(const property_list_t *list, const char *name);

/* Attributes as one string in the arena, or NULL. */
char *objrt_join_attributes(const objc_property_attribute_t *attributes, unsigned count);

/* Frees what class_addProperty and class_replaceProperty allocated. */
void objrt_free_added_properties(class_rw_t *rw);

#endif
