/*
 * dispatch.c: writes the dispatch table and the code that objrt-link generates.
 */
#include <string.h>

#include "output/output.h"

enum {
    BRANCH_REACH = 128 << 20,
    CONDITIONAL_REACH = 1 << 20,
    /* Each further group of guards starts with a copy of the miss stub, within reach of b.ne. */
    GUARDS_IN_GROUP = 60000,
};

_Static_assert((GUARDS_IN_GROUP + 2) * GUARD_BYTES <= CONDITIONAL_REACH, "b.ne goes backwards");

#define DMB_ISHLD UINT32_C(0xd50339bf)

static uint32_t move_to_w17(uint32_t value) { return 0x52800011 | value << 5; }

static uint32_t branch_if_not_equal(addr32_t from, addr32_t to)
{
    return 0x54000001 | ((to - from) / INSTRUCTION_BYTES & 0x7ffff) << 5;
}

static uint32_t branch(addr32_t from, addr32_t to)
{
    return 0x14000000 | ((to - from) / INSTRUCTION_BYTES & 0x3ffffff);
}

static bool reaches(addr32_t from, addr32_t to)
{
    int64_t distance = (int64_t)to - from;
    return distance >= -BRANCH_REACH && distance < BRANCH_REACH;
}

/* A linker's veneer would not do here: it would overwrite x16 or x17. */
static uint32_t branch_to_runtime(const struct output *output, addr32_t from, const char *symbol)
{
    addr32_t to = runtime_address(output, symbol);
    if (!reaches(from, to))
        refuse("%s: %s is more than 128 MiB from section .text.objrt_link; place them together",
               output->image->name, symbol);
    return branch(from, to);
}

static void write_runtime_stub(const struct output *output, addr32_t address, const char *symbol)
{
    uint32_t code = branch_to_runtime(output, address, symbol);
    image_write(output->image, address, &code, sizeof code);
}

/* The slow path finds a method that is out of reach, such as one in RAM. */
static uint32_t branch_or_miss(const struct output *output, addr32_t from, addr32_t to)
{
    return branch(from, reaches(from, to) ? to : output->areas[AREA_MISS_STUB]);
}

static uint64_t guard_offset(uint32_t index)
{
    return (uint64_t)(index + index / GUARDS_IN_GROUP) * GUARD_BYTES;
}

uint64_t guards_size(uint32_t guard_count)
{
    return guard_count ? guard_offset(guard_count - 1) + GUARD_BYTES : 0;
}

static addr32_t guard_address(const struct output *output, uint32_t index)
{
    return output->areas[AREA_GUARDS] + (addr32_t)guard_offset(index);
}

static addr32_t miss_stub_near(const struct output *output, uint32_t guard_index)
{
    if (guard_index < GUARDS_IN_GROUP)
        return output->areas[AREA_MISS_STUB];
    return guard_address(output, guard_index - guard_index % GUARDS_IN_GROUP) - GUARD_BYTES;
}

/* Where a send goes once it is known to be for this method. */
static addr32_t method_entry(const struct output *output, const struct method *method, bool barrier)
{
    return barrier ? output->areas[AREA_THUNKS] + (method->thunk - 1) * THUNK_BYTES : method->imp;
}

static void write_method_stubs(const struct output *output, const struct method *method)
{
    if (method->thunk) {
        addr32_t start = method_entry(output, method, true);
        uint32_t code[] = {DMB_ISHLD,
                           branch_or_miss(output, start + INSTRUCTION_BYTES, method->imp)};
        image_write(output->image, start, code, sizeof code);
    }
    for (size_t barrier = 0; barrier < COUNT_OF(method->guards); barrier++) {
        if (!method->guards[barrier])
            continue;
        uint32_t index = method->guards[barrier] - 1, offset = method->selector->offset;
        addr32_t start = guard_address(output, index);
        uint32_t code[] = {
            guard_subtract(offset),
            guard_compare(offset),
            branch_if_not_equal(start + 2 * INSTRUCTION_BYTES, miss_stub_near(output, index)),
            branch_or_miss(output, start + 3 * INSTRUCTION_BYTES,
                           method_entry(output, method, barrier)),
        };
        image_write(output->image, start, code, sizeof code);
    }
}

static void fill_column(const struct output *output, const struct selector *selector,
                        addr32_t *slots)
{
    addr32_t *column = &slots[selector->offset / SLOT_BYTES];
    if (selector->is_whole) {
        FOR_EACH(cls, output->program->rows) {
            if (!((*cls)->flags & CLASS_ROW_HAS_BARRIERS))
                column[(*cls)->row] = output->areas[AREA_ABSENT_STUB];
        }
    }
    FOR_EACH(run, selector->runs) {
        for (uint32_t row = run->first_row; row < run->first_row + run->count; row++) {
            bool barrier = row_has_barriers(output->program, row);
            column[row] = selector->is_whole
                              ? method_entry(output, run->method, barrier)
                              : guard_address(output, run->method->guards[barrier] - 1);
        }
    }
    FOR_EACH(method, selector->definitions)
        write_method_stubs(output, *method);
}

void write_dispatch(const struct output *output)
{
    const struct table *table = &output->plan->table;
    write_runtime_stub(output, output->areas[AREA_ABSENT_STUB], "_objc_msgSend_absent");
    for (uint32_t index = 0; index == 0 || index < table->guard_count; index += GUARDS_IN_GROUP)
        write_runtime_stub(output, miss_stub_near(output, index), "_objc_msgSend_miss");

    addr32_t *slots = allocate(table->size, 1);
    for (size_t i = 0; i < table->size / SLOT_BYTES; i++)
        slots[i] = output->areas[AREA_MISS_STUB];
    FOR_EACH(selector, output->program->selectors)
        fill_column(output, *selector, slots);
    image_write(output->image, output->table, slots, table->size);
}

void write_block_trampolines(const struct output *output)
{
    uint64_t size = output->plan->needs.reservation.sizes[AREA_BLOCK_TRAMPOLINES];
    for (uint32_t i = 0; i < size / BLOCK_TRAMPOLINE_BYTES; i++) {
        addr32_t start = output->areas[AREA_BLOCK_TRAMPOLINES] + i * BLOCK_TRAMPOLINE_BYTES;
        uint32_t code[] = {move_to_w17(i), branch_to_runtime(output, start + INSTRUCTION_BYTES,
                                                             BLOCK_DISPATCH_SYMBOL)};
        image_write(output->image, start, code, sizeof code);
    }
}
