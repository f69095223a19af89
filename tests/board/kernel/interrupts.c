/* interrupts.c: attaching, masking, and what a handler leaves untouched. */
#include <errno.h>
#include <string.h>
#include <unwind.h>

#include "support.h"

enum { SOFTWARE = 3, UNUSED_SHARED = 100, KERNEL_TIMER = 27, FRAME_LIMIT = 20 };

TEST(kernel_masking_holds_an_interrupt_back_and_nests)
{
    atomic_uint calls = 0;
    CHECK_EQ(interrupt_attach(SOFTWARE, count_call, &calls), 0);
    uintptr_t outer = interrupts_mask();
    uintptr_t inner = interrupts_mask();
    CHECK_EQ(interrupt_send(0, SOFTWARE), 0);
    interrupts_restore(inner);
    delay_us(500);
    CHECK_EQ(calls, 0);
    interrupts_restore(outer);
    sleep_until_at_least(&calls, 1);
    CHECK_EQ(interrupt_detach(SOFTWARE), 0);

    CHECK_EQ(interrupt_send(0, SOFTWARE), 0);
    delay_us(500);
    CHECK_EQ(calls, 1);
}

static void attach_counter(void *calls) { interrupt_attach(SOFTWARE, count_call, calls); }

static void await_then_detach(void *calls)
{
    sleep_until_at_least(calls, 1);
    interrupt_detach(SOFTWARE);
}

TEST(kernel_software_interrupt_reaches_another_core)
{
    atomic_uint calls = 0;
    cpu_start(2, attach_counter, &calls);
    cpu_join(2);
    CHECK_EQ(interrupt_send(2, SOFTWARE), 0);
    cpu_start(2, await_then_detach, &calls);
    cpu_join(2);
    CHECK_EQ(calls, 1);
}

static void try_to_take_the_shared_interrupt(void *errors)
{
    ((int *)errors)[0] = interrupt_attach(UNUSED_SHARED, count_call, NULL) ? errno : 0;
    ((int *)errors)[1] = interrupt_detach(UNUSED_SHARED) ? errno : 0;
}

TEST(kernel_attach_refuses_what_it_cannot_do)
{
    atomic_uint calls = 0;
    CHECK(interrupt_attach(5000, count_call, &calls) == -1 && errno == EINVAL);
    CHECK(interrupt_attach(SOFTWARE, NULL, NULL) == -1 && errno == EINVAL);
    CHECK(interrupt_attach(KERNEL_TIMER, count_call, &calls) == -1 && errno == EBUSY);
    CHECK(interrupt_detach(KERNEL_TIMER) == -1 && errno == EINVAL);
    CHECK(interrupt_detach(SOFTWARE) == -1 && errno == EINVAL);
    CHECK(interrupt_send(cpu_count(), SOFTWARE) == -1 && errno == EINVAL);
    CHECK(interrupt_send(0, INTERRUPT_SOFTWARE_COUNT) == -1 && errno == EINVAL);

    int errors[2];
    CHECK_EQ(interrupt_attach(UNUSED_SHARED, count_call, &calls), 0);
    CHECK(interrupt_attach(UNUSED_SHARED, count_call, &calls) == -1 && errno == EBUSY);
    cpu_start(1, try_to_take_the_shared_interrupt, errors);
    cpu_join(1);
    CHECK(errors[0] == EBUSY && errors[1] == EINVAL);
    CHECK_EQ(interrupt_detach(UNUSED_SHARED), 0);
    cpu_start(1, try_to_take_the_shared_interrupt, errors);
    cpu_join(1);
    CHECK(errors[0] == 0 && errors[1] == 0);
}

enum { ROUND_UP = 1 << 22, ROUND_DOWN = 2 << 22, DIVIDED_BY_ZERO = 1 << 1 };

static void set_float_environment(uint64_t control, uint64_t status)
{
    __asm__ volatile("msr fpcr, %0\n\tmsr fpsr, %1" : : "r"(control), "r"(status));
}

struct observations {
    atomic_uint calls;
    bool in_handler;
    uint64_t float_control;
    uintptr_t stack;
    unsigned frames;
};

static _Unwind_Reason_Code count_frame(struct _Unwind_Context *context, void *frames)
{
    (void)context;
    return ++*(unsigned *)frames < FRAME_LIMIT ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void observe_and_spoil(void *argument)
{
    struct observations *seen = argument;
    seen->in_handler = in_interrupt_handler();
    seen->float_control = SYSREG(fpcr);
    __asm__ volatile("mov %0, sp" : "=r"(seen->stack));
    _Unwind_Backtrace(count_frame, &seen->frames);
    errno = EDOM;
    set_float_environment(ROUND_DOWN, DIVIDED_BY_ZERO);
    seen->calls++;
}

TEST(kernel_handler_leaves_errno_and_the_float_environment_alone)
{
    struct observations seen = {0};
    errno = ERANGE;
    set_float_environment(ROUND_UP, 0);
    timer_after_ticks(1, observe_and_spoil, &seen);
    sleep_until_at_least(&seen.calls, 1);
    int error = errno;
    uint64_t control = SYSREG(fpcr), raised = SYSREG(fpsr);
    set_float_environment(0, 0);
    CHECK_EQ(error, ERANGE);
    CHECK_EQ(control, ROUND_UP);
    CHECK_EQ(raised, 0);
    CHECK_EQ(seen.float_control, 0);
    CHECK(seen.in_handler && !in_interrupt_handler());
    CHECK_EQ(seen.stack % 16, 0);
    CHECK(seen.frames >= 2 && seen.frames < FRAME_LIMIT);
}

static void unwind_to_the_root(void *frames)
{
    _Unwind_Backtrace(count_frame, (unsigned *)frames + cpu_index());
}

TEST(kernel_unwinding_ends_at_the_root_of_every_core)
{
    unsigned frames[MAX_CPUS] = {0};
    on_every_cpu(unwind_to_the_root, frames);
    for (unsigned cpu = 0; cpu < MAX_CPUS; cpu++)
        CHECK(frames[cpu] >= 3 && frames[cpu] < FRAME_LIMIT);
}

#define EACH_VECTOR \
    ".irp n, " \
    "0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31\n"
#define EACH_SCRATCH ".irp n, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,30\n"
/* The compiler keeps nothing in x18, and refuses to be told of it. */
#define SCRATCH \
    "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13", "x14", \
        "x15", "x16", "x17", "x30", "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7", "v8", "v9", \
        "v10", "v11", "v12", "v13", "v14", "v15", "v16", "v17", "v18", "v19", "v20", "v21", "v22", \
        "v23", "v24", "v25", "v26", "v27", "v28", "v29", "v30", "v31", "memory"

static void spoil_registers(void *calls)
{
    count_call(calls);
    __asm__ volatile(EACH_VECTOR "movi v\\n\\().16b, #0xEE\n.endr\n" EACH_SCRATCH
                                 "mov x\\n, #-1\n.endr" ::
                                     : SCRATCH);
}

TEST(kernel_handler_leaves_every_register_alone)
{
    uint64_t before[2 * 32 + 20], after[2 * 32 + 20], seed = 1;
    for (size_t i = 0; i < sizeof before / sizeof *before; i++)
        before[i] = next_random(&seed);
    atomic_uint calls = 0;
    uint64_t *from = before, *to = after;

    uintptr_t state = interrupts_mask();
    timer_after_ticks(1, spoil_registers, &calls);
    __asm__ volatile(EACH_VECTOR
                     "ldr q\\n, [%0], #16\n.endr\n" EACH_SCRATCH "ldr x\\n, [%0], #8\n.endr\n"
                     "msr daif, %3\n"
                     "1: ldar %w0, [%2]\n"
                     "cbz %w0, 1b\n" EACH_VECTOR "str q\\n, [%1], #16\n.endr\n" EACH_SCRATCH
                     "str x\\n, [%1], #8\n.endr"
                     : "+&r"(from), "+&r"(to)
                     : "r"(&calls), "r"(state)
                     : SCRATCH);
    CHECK(memcmp(before, after, sizeof before) == 0);
}
