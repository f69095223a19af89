/*
 * name_map.h: finds things by name.
 */
#pragma once

#include <stddef.h>

/* Empty when zeroed. */
struct name_map {
    struct name_map_entry *entries;
    size_t capacity, count;
};

/* Returns NULL for an unknown name. */
void *name_map_get(const struct name_map *map, const char *name);

/* Keeps the name without copying it, and replaces any earlier value. */
void name_map_set(struct name_map *map, const char *name, void *value);
