/*
 * name_map.c: finds things by name, with open addressing.
 */
#include "support/name_map.h"

#include <string.h>

#include "abi/image_layout.h"
#include "support/job.h"

struct name_map_entry {
    const char *name;
    uint64_t hash;
    void *value;
};

static struct name_map_entry *find(const struct name_map *map, const char *name, uint64_t hash)
{
    size_t index = name_index_start(hash, (uint32_t)map->capacity);
    for (;; index = (index + 1) & (map->capacity - 1)) {
        struct name_map_entry *entry = &map->entries[index];
        if (!entry->name || (entry->hash == hash && strcmp(entry->name, name) == 0))
            return entry;
    }
}

static void grow(struct name_map *map)
{
    struct name_map old = *map;
    map->capacity = old.capacity ? 2 * old.capacity : 16;
    map->entries = allocate(map->capacity, sizeof *map->entries);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.entries[i].name)
            *find(map, old.entries[i].name, old.entries[i].hash) = old.entries[i];
}

void *name_map_get(const struct name_map *map, const char *name)
{
    return map->count ? find(map, name, name_hash(name))->value : NULL;
}

void name_map_set(struct name_map *map, const char *name, void *value)
{
    if (2 * map->count >= map->capacity)
        grow(map);
    uint64_t hash = name_hash(name);
    struct name_map_entry *entry = find(map, name, hash);
    map->count += !entry->name;
    *entry = (struct name_map_entry){name, hash, value};
}
