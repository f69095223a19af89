/* masked_malloc.c: the single-core port masks the C library's malloc, and grows the arena from it.
 */
#include <objrt/objrt.h>
#include <objrt/port.h>
#include <stdio.h>
#include <stdlib.h>

#include "mmu.h"

static volatile uintptr_t depth, maskings;

uintptr_t objrt_port_mask(void)
{
    maskings++;
    return depth++;
}

void objrt_port_unmask(uintptr_t state) { depth = state; }

static void report(const char *what)
{
    const char *verdict = maskings > 0 && depth == 0 ? "masked" : "BARE";
    printf("%s: %s\n", what, verdict);
    maskings = 0;
}

extern char __ram[];
static char arena[1024];

int main(void)
{
    mmu_enable((uintptr_t)__ram);
    objrt_init(arena, sizeof arena);
    report("objrt_init");
    void *volatile memory = malloc(100);
    report("malloc");
    void *volatile larger = realloc(memory, 10000);
    report("realloc");
    free(larger ? larger : memory);
    report("free");

    char name[16];
    for (int i = 0; i < 2000; i++) {
        snprintf(name, sizeof name, "name%d", i);
        sel_registerName(name);
    }
    puts(objrt_arena_used() > 50 * sizeof arena ? "the arena grew" : "BAD");
    return 0;
}
