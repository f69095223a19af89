/* handlers.m: the single-core port's handler contexts and memory, and a replaced log function. */
#import <objc/NSObject.h>
#include <objrt/single_core.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mmu.h"

void objrt_port_log(const char *line) { printf("own log: %s\n", line); }

static void report(const char *what, bool held) { printf("%s: %s\n", what, held ? "ok" : "BAD"); }

static __weak id made[2];
static bool was_sound = true;

static void handler(void *depth)
{
    NSObject *__autoreleasing object = [NSObject new];
    made[depth != NULL] = object;
    if (depth == NULL) {
        objrt_call_handler(handler, made);
        was_sound &= made[1] == nil && made[0] != nil;
    } else {
        was_sound &= objrt_port_context()->interrupted->interrupted != NULL;
    }
}

static void lock_in_handler(void *object)
{
    @synchronized((__bridge id)object) {
        puts("took a lock that the interrupted code holds");
    }
}

/* Each block is filled with a byte of its own, which must still be there when it is freed. */
static bool random_blocks_stay_apart(void)
{
    enum { SLOTS = 200, STEPS = 20000, LARGEST = 400 };
    static unsigned char *blocks[SLOTS];
    static size_t sizes[SLOTS];
    srand(1);
    for (int step = 0; step < STEPS; step++) {
        int slot = rand() % SLOTS;
        for (size_t i = 0; i < sizes[slot]; i++) {
            if (blocks[slot][i] != slot)
                return false;
        }
        if (blocks[slot] != NULL)
            objrt_port_free(blocks[slot]);
        sizes[slot] = (size_t)rand() % LARGEST;
        blocks[slot] = objrt_port_alloc(sizes[slot]);
        if (blocks[slot] == NULL || (uintptr_t)blocks[slot] % 16 != 0)
            return false;
        memset(blocks[slot], slot, sizes[slot]);
    }
    return true;
}

/* Each size in turn adds up to more than the 64 MiB of RAM. */
static bool memory_is_reused(void)
{
    for (size_t size = 256; size <= 1 << 20; size *= 4096) {
        for (size_t total = 0; total < 70 << 20; total += size) {
            void *memory = objrt_port_alloc(size);
            if (memory == NULL)
                return false;
            objrt_port_free(memory);
        }
    }
    return true;
}

static char arena[16 * 1024];

int main(void)
{
    mmu_enable(0);
    objrt_init(arena, sizeof arena);

    objrt_call_handler(handler, NULL);
    report("nested handlers", was_sound && !made[0] && !objrt_port_context()->interrupted);

    report("aligned", random_blocks_stay_apart());
    report("reused", memory_is_reused());
    bool refuses = true;
    for (size_t less = 0; less < 100; less++)
        refuses &= objrt_port_alloc(SIZE_MAX - less) == NULL;
    report("too large", refuses && objrt_port_alloc(1UL << 32) == NULL);

    NSObject *object = [NSObject new];
    @synchronized(object) {
        objrt_call_handler(lock_in_handler, (__bridge void *)object);
    }
    return 0;
}
