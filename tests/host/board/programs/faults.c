/* faults.c: goes wrong in the way that its first argument names, in the place its second does. */
#include <assert.h>
#include <kernel/kernel.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *(*volatile allocate)(size_t) = malloc;
static void (*volatile release)(void *) = free;
static volatile uintptr_t zero;

static const int constant = 1;
static uint32_t return_instruction = 0xD65F03C0;

static void call(uintptr_t address) { ((void (*)(void))(address + zero))(); }
static void store(uintptr_t address) { *(volatile int *)(address + zero) = 0; }

static void null_read(void) { (void)*(volatile int *)(zero + 16); }
static void null_call(void) { call(0); }
static void wild_write(void) { store(0x7000000000); }
static void write_constant(void) { store((uintptr_t)&constant); }
static void write_code(void) { store((uintptr_t)write_code); }
static void run_data(void) { call((uintptr_t)&return_instruction); }
static void run_constant(void) { call((uintptr_t)&constant); }
static void run_heap(void) { call((uintptr_t)memcpy(allocate(4), &return_instruction, 4)); }
static void misaligned_call(void) { call((uintptr_t)write_code + 2); }
static void undefined(void) { __asm__ volatile("udf #0"); }
static void trap(void) { __builtin_trap(); }
static void failed_assertion(void) { assert(zero); }
static void panic(void) { kernel_panic("100%s text"); }
static void bad_pointer_under_lock(void) { console_write((void *)(zero + 8), 4); }
static void join_self(void) { cpu_join(cpu_index()); }
static void no_period(void) { timer_every(0, free, NULL); }

static void overflow(void)
{
    char frame[200];
    if (!zero)
        overflow();
    __asm__ volatile("" : : "r"(frame) : "memory");
}

static void overflow_by_large_frames(void)
{
    char frame[100000];
    if (!zero)
        overflow_by_large_frames();
    __asm__ volatile("" : : "r"(frame) : "memory");
}

static void overflow_by_one_huge_frame(void)
{
    char frame[3 << 20];
    __asm__ volatile("strb wzr, [%0]" : : "r"(frame) : "memory");
}

static void broken_frame_chain(void) { __asm__ volatile("mov x29, #0x9000000\n\tudf #0"); }

static void free_twice(size_t size)
{
    void *before = allocate(size), *memory = allocate(size);
    release(before);
    release(memory);
    release(memory);
}

static void double_free_small(void) { free_twice(40); }
static void double_free_large(void) { free_twice(4000); }
static void free_interior(void) { release((char *)memset(allocate(64), 0, 64) + 16); }
static void overrun(void) { release(memset(allocate(4000), 1, 4016 + zero)); }

static void write_after_free(void)
{
    void *memory = allocate(40), *other = allocate(40);
    release(memory);
    *(char *volatile *)memory = (char *)other - 8;
    allocate(40);
    allocate(40);
}

static void lock_with_cache_off(void)
{
    uint64_t control;
    __asm__ volatile("mrs %0, sctlr_el1\n\tbic %0, %0, #4\n\tmsr sctlr_el1, %0\n\tisb"
                     : "=r"(control));
    allocate(4000);
}

#define CASE(function) {#function, function}

static const struct fault {
    const char *name;
    void (*function)(void);
} faults[] = {
    CASE(null_read),
    CASE(null_call),
    CASE(wild_write),
    CASE(write_constant),
    CASE(write_code),
    CASE(run_data),
    CASE(run_constant),
    CASE(run_heap),
    CASE(misaligned_call),
    CASE(undefined),
    CASE(trap),
    CASE(abort),
    CASE(failed_assertion),
    CASE(panic),
    CASE(bad_pointer_under_lock),
    CASE(join_self),
    CASE(no_period),
    CASE(overflow),
    CASE(overflow_by_large_frames),
    CASE(overflow_by_one_huge_frame),
    CASE(broken_frame_chain),
    CASE(double_free_small),
    CASE(double_free_large),
    CASE(free_interior),
    CASE(overrun),
    CASE(write_after_free),
    CASE(lock_with_cache_off),
    CASE(kernel_reset),
};

__attribute__((noinline)) static void go_wrong(void *fault)
{
    printf("last words");
    ((const struct fault *)fault)->function();
    puts("survived");
    exit(0);
}

static void chatter(void *unused)
{
    (void)unused;
    for (;;) {
        puts("chatter");
        delay_us(500);
    }
}

static volatile bool waiting;

__attribute__((noinline, noreturn)) static void wait_for_ever(void)
{
    waiting = true;
    for (;;)
        interrupt_wait();
}

static void go_wrong_once_waiting(void *fault)
{
    if (waiting)
        go_wrong(fault);
}

int main(int argc, char **argv)
{
    const struct fault *fault = faults;
    while (strcmp(fault->name, argv[1]) != 0)
        fault++;
    const char *place = argc > 2 ? argv[2] : "main";
    if (strcmp(place, "handler") == 0) {
        timer_every(100, go_wrong_once_waiting, (void *)fault);
    } else if (strcmp(place, "core") == 0) {
        cpu_start(1, chatter, NULL);
        cpu_start(2, go_wrong, (void *)fault);
    } else {
        for (unsigned cpu = 1; cpu < cpu_count() && strcmp(place, "everywhere") == 0; cpu++)
            cpu_start(cpu, go_wrong, (void *)fault);
        go_wrong((void *)fault);
    }
    wait_for_ever();
}
