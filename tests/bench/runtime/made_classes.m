/* made_classes.m: what classes made at run time cost. Prints name=number lines. */
#import <objc/NSObject.h>

#include <kernel/kernel.h>
#include <objrt/objrt.h>
#include <stdio.h>

#include "masking.h"

enum { CLASSES = 1000, ROUNDS = 10000 };

@interface Observed : NSObject
- (Observed *)next;
@end

@implementation Observed
- (Observed *)next
{
    return self;
}
@end

static Class classes[CLASSES];

static Class make_class(int number)
{
    char name[32];
    snprintf(name, sizeof name, "Made%d", number);
    Class cls = objc_allocateClassPair([Observed class], name, 0);
    objc_registerClassPair(cls);
    return cls;
}

__attribute__((noinline)) static double cost_of_send(Observed *object)
{
    object = [object next];
    uint64_t start = cpu_cycles();
    for (long i = 0; i < ROUNDS; i++)
        object = [object next];
    return (double)(cpu_cycles() - start) / ROUNDS;
}

int main(void)
{
    masking_start();
    for (int i = 0; i < CLASSES; i++)
        classes[i] = make_class(i);
    printf("masked=%lu\n", masking_stop());
    printf("bytes=%lu\n", objrt_arena_used() / CLASSES);
    double slowest = 0;
    for (int i = 0; i < CLASSES; i++) {
        double cost = cost_of_send([classes[i] new]);
        slowest = cost > slowest ? cost : slowest;
    }
    printf("send=%.1f\n", slowest);
    return 0;
}
