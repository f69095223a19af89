/* call_site.c: the few A64 encodings that show what a caller does with a result. */
#include "lifetime/call_site.h"

#include "support/compiler.h"

#define CLAIM_MARKER 0xaa1d03fdU   /* mov x29, x29 */
#define BRANCH_TO_NEXT 0x14000001U /* b .+4 */
#define NO_OPERATION 0xd503201fU

/* The class of branches, exception generation and system instructions, less two that do nothing. */
static bool may_branch(uint32_t code)
{
    return (code & 0x1c000000) == 0x14000000 && code != BRANCH_TO_NEXT && code != NO_OPERATION;
}

SMALL uintptr_t objrt_claim_after(uintptr_t returns_to)
{
    const uint32_t *code = (const uint32_t *)returns_to;
    for (int i = 0; i + 2 <= MOST_INSTRUCTIONS_TO_CLAIM; i++) {
        if (code[i] == CLAIM_MARKER)
            return (uintptr_t)&code[i + 2];
        if (may_branch(code[i]))
            break;
    }
    return 0;
}

enum { FRAME_POINTER = 29, STACK_POINTER = 31, MOST_FOLLOWED = 48, MOST_VARIABLES = 4 };

/* x19 to x28, a bit each. */
#define KEPT_ACROSS_CALLS 0x1ff80000U

/* bl, blr */
static bool is_call(uint32_t code) { return code >> 26 == 0x25 || code >> 10 == 0x358fc0; }
static bool is_jump(uint32_t code) { return code >> 26 == 0x05; }
/* ret, br */
static bool is_exit(uint32_t code) { return (code & 0xffbffc1f) == 0xd61f0000; }
static bool is_move(uint32_t code) { return (code & 0xffe0ffe0) == 0xaa0003e0; }
/* These three are of whole registers; the first two in every addressing mode. */
static bool is_store(uint32_t code) { return (code & 0xfec00000) == 0xf8000000; }
static bool is_store_pair(uint32_t code) { return (code & 0xfe400000) == 0xa8000000; }
static bool is_store_release(uint32_t code) { return code >> 10 == 0x3227ff; }
#define LOAD_BIT (1U << 22)

/* The register field at `shift`, as a bit. */
static uint32_t register_at(uint32_t code, int shift) { return 1U << (code >> shift & 31); }

uintptr_t objrt_next_return_address(uintptr_t address)
{
    const uint32_t *code = (const uint32_t *)address;
    while (!may_branch(*code))
        code++;
    return is_call(*code) ? (uintptr_t)(code + 1) : 0;
}

/* Where the result is. A variable in the frame is known by the ldr that would load it into x0. */
struct places {
    uint32_t registers;
    uint32_t variables[MOST_VARIABLES];
    unsigned variable_count;
};

static bool loads_variable(const struct places *places, uint32_t code)
{
    for (unsigned i = 0; i < places->variable_count; i++) {
        if (places->variables[i] == (code & ~31U))
            return true;
    }
    return false;
}

/* Takes an instruction that does not branch. Returns whether it stores the result for good. */
static bool follow(struct places *places, uint32_t code)
{
    uint32_t first = register_at(code, 0);
    if (is_store(code) || is_store_pair(code) || is_store_release(code)) {
        if (!(places->registers & (first | (is_store_pair(code) ? register_at(code, 10) : 0))))
            return false;
        if (!(register_at(code, 5) & (1U << FRAME_POINTER | 1U << STACK_POINTER)))
            return true;
        if (places->variable_count < MOST_VARIABLES)
            places->variables[places->variable_count++] = (code & ~31U) | LOAD_BIT;
    } else if (loads_variable(places, code) ||
               (is_move(code) && places->registers & register_at(code, 16))) {
        places->registers |= first;
    } else if (is_move(code) || is_store(code ^ LOAD_BIT)) {
        places->registers &= ~first;
    }
    return false;
}

SMALL bool objrt_caller_keeps_result(uintptr_t returns_to)
{
    struct places places = {.registers = 1};
    const uint32_t *next = (const uint32_t *)returns_to;
    for (int i = 0; i < MOST_FOLLOWED && (places.registers | places.variable_count) != 0; i++) {
        uint32_t code = *next++;
        if (is_exit(code))
            return places.registers & 1;
        if (is_call(code))
            places.registers &= KEPT_ACROSS_CALLS;
        else if (is_jump(code))
            next += ((int32_t)(code << 6) >> 6) - 1;
        else if (follow(&places, code))
            return true;
    }
    return false;
}
