/*
 * output.h: writes a plan into the image it was made from, in the forms the runtime reads.
 */
#ifndef OBJRT_LINK_OUTPUT_H
#define OBJRT_LINK_OUTPUT_H

#include "abi/image_layout.h"
#include "plan.h"

#define BLOCK_DISPATCH_SYMBOL "_objrt_block_imp_dispatch"

enum { INSTRUCTION_BYTES = 4, THUNK_BYTES = 8, GUARD_BYTES = 16 };

/* Refuses an image that was not linked with the room that the plan needs. */
void finish_image(const struct plan *plan);

/* The rest is for this folder, and for measuring what it will write. */

struct output {
    const struct plan *plan;
    struct program *program;
    struct image *image;
    addr32_t areas[AREA_COUNT]; /* 0 for an empty one */
    addr32_t table;
};

static inline selector_bits_t selector_bits(const struct selector *selector)
{
    return (selector_bits_t)selector->name_address << 32 | selector->offset;
}

/* The address of something that the runtime always links. */
addr32_t runtime_address(const struct output *output, const char *symbol);

/* dispatch.c */
uint64_t guards_size(uint32_t guard_count);
void write_dispatch(const struct output *output);
void write_block_trampolines(const struct output *output);

/* lists.c. Merged lists go at *next, which is moved past them. */
uint64_t merged_lists_size(const struct class *cls);
void write_class_lists(const struct output *output, struct class *cls, addr32_t *next);
void write_protocols(const struct output *output);

/* classes.c */
void write_classes(const struct output *output);

/* indexes.c */
uint64_t name_index_size(size_t count);
void write_indexes(const struct output *output, struct objrt_image *descriptor);

/* Makes sure that an exception which nothing catches ends at the entry point. */
void end_unwinding_at_entry(struct image *image);

#endif
