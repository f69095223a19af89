/* handlers.m: the single-core port's handler contexts and memory, and a replaced log function. */
#import <objc/NSObject.h>
#include <objrt/single_core.h>
#include <stdio.h>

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

static char arena[16 * 1024];

int main(void)
{
    mmu_enable(0);
    objrt_init(arena, sizeof arena);

    objrt_call_handler(handler, NULL);
    report("nested handlers", was_sound && !made[0] && !objrt_port_context()->interrupted);

    uintptr_t addresses = 0;
    for (size_t size = 1; size < 200; size += 7)
        addresses |= (uintptr_t)objrt_port_alloc(size);
    report("aligned", addresses != 0 && addresses % 16 == 0);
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
