/* backtrace.c: follows frame pointers, trusting none of them. */
#include "kernel/backtrace.h"

#include "boot/boot.h"
#include "kernel/console.h"

enum { FRAME_LIMIT = 32, INSTRUCTION_SIZE = 4, ADDRESS_DIGITS = 16 };

struct frame_record {
    const struct frame_record *caller;
    uintptr_t return_address;
};

/* .eh_frame_hdr, as linkers write it: functions in order, by their offset from this header. */
struct unwind_index {
    uint8_t version, encodings[3];
    int32_t eh_frame;
    uint32_t count;
    struct {
        int32_t start, description;
    } functions[];
};

static bool in_same_function(uintptr_t a, uintptr_t b)
{
    const struct unwind_index *index = (const struct unwind_index *)LINKED(boot_unwind_index);
    for (uint32_t i = 0; i < index->count; i++) {
        uintptr_t start = (uintptr_t)index + (uintptr_t)(intptr_t)index->functions[i].start;
        if ((a < start) != (b < start))
            return false;
    }
    return true;
}

static bool is_code(uintptr_t address)
{
    return address >= LINKED(boot_text_start) && address < LINKED(boot_rodata_start);
}

static bool is_record(const struct frame_record *record)
{
    return (uintptr_t)record % sizeof(uintptr_t) == 0 && boot_is_memory((uintptr_t)record) &&
           boot_is_memory((uintptr_t)&record->return_address) && is_code(record->return_address);
}

static void print_frame(unsigned depth, uintptr_t address)
{
    console_put_text("  #");
    console_put_decimal(depth);
    console_put_text(depth < 10 ? "  0x" : " 0x");
    console_put_hex(address, ADDRESS_DIGITS);
    console_put('\n');
}

void print_backtrace(uintptr_t frame, uintptr_t pc, uintptr_t link)
{
    const struct frame_record *record = (const struct frame_record *)frame;
    unsigned depth = 0;

    console_put_text("backtrace:\n");
    if (pc || link)
        print_frame(depth++, pc);
    /* A function with no frame yet has its caller only in x30. After a call, x30 is stale. */
    if (is_code(link) && !in_same_function(pc, link - INSTRUCTION_SIZE) &&
        !(is_record(record) && record->return_address == link))
        print_frame(depth++, link - INSTRUCTION_SIZE);
    for (; is_record(record); record = record->caller) {
        if (depth == FRAME_LIMIT) {
            console_put_text("  ...\n");
            break;
        }
        print_frame(depth++, record->return_address - INSTRUCTION_SIZE);
    }
}
