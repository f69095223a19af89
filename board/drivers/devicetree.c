/* devicetree.c: walks a flattened device tree with aligned loads only, as the MMU may be off. */
#include "board/drivers/devicetree.h"

#include <stdbool.h>

/* Every field is big-endian. */
struct header {
    uint32_t magic, total_size, structure_offset, strings_offset;
};

struct property {
    uint32_t size, name_offset;
    uint32_t cells[];
};

enum { BEGIN_NODE = 1, PROPERTY = 3, END = 9 };
enum { RANGE_CELLS = 4 };

static const uint32_t magic = 0xD00DFEED;

static uint32_t cell(uint32_t big_endian) { return __builtin_bswap32(big_endian); }

static uint64_t cell_pair(const uint32_t *cells)
{
    return (uint64_t)cell(cells[0]) << 32 | cell(cells[1]);
}

/* Compares up to the "@" that starts a node's address. */
static bool is_named(const char *name, const char *wanted)
{
    while (*wanted && *name == *wanted) {
        name++;
        wanted++;
    }
    return !*wanted && (!*name || *name == '@');
}

static const uint32_t *skip_name(const uint32_t *name)
{
    /* Names are padded with zeros, so the last word is the first to end in one. */
    while ((uint8_t)cell(*name++))
        continue;
    return name;
}

size_t devicetree_find(uintptr_t tree, const char *node, const char *name, const uint32_t **cells)
{
    const struct header *header = (const struct header *)tree;
    if (tree % sizeof(uint64_t) || cell(header->magic) != magic)
        return 0;

    const char *strings = (const char *)(tree + cell(header->strings_offset));
    const uint32_t *next = (const uint32_t *)(tree + cell(header->structure_offset));
    const uint32_t *end = (const uint32_t *)(tree + cell(header->total_size));
    bool in_node = false;
    while (next < end && cell(*next) != END) {
        uint32_t token = cell(*next++);
        if (token == BEGIN_NODE) {
            in_node = is_named((const char *)next, node);
            next = skip_name(next);
        } else if (token == PROPERTY) {
            const struct property *property = (const struct property *)next;
            size_t size = cell(property->size);
            if (in_node && is_named(strings + cell(property->name_offset), name)) {
                *cells = property->cells;
                return size / sizeof(uint32_t);
            }
            next = property->cells + (size + sizeof(uint32_t) - 1) / sizeof(uint32_t);
        }
    }
    return 0;
}

uintptr_t devicetree_ram_end(uintptr_t tree)
{
    const uint32_t *cells;
    if (devicetree_find(tree, "memory", "reg", &cells) < RANGE_CELLS)
        return 0;
    return cell_pair(&cells[0]) + cell_pair(&cells[2]);
}
