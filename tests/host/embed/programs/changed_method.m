/* changed_method.m: says what a changed method returns, and whether its send needed a cache. */
#import <objc/NSObject.h>
#include <objrt/objrt.h>
#include <objrt/port.h>
#include <stdio.h>

#include "mmu.h"

/* A port with its own contexts, and none of the optional functions. */
#ifdef OWN_CONTEXTS
struct objrt_context *objrt_port_context(void)
{
    static struct objrt_context context;
    return &context;
}

void objrt_port_wait(const uint32_t *word, uint32_t value) { (void)word, (void)value; }
void objrt_port_wake(const uint32_t *word) { (void)word; }
#endif

@interface Dial : NSObject
@end

@implementation Dial
- (int)position
{
    return 1;
}
@end

static int two(void) { return 2; }

int main(void)
{
    static char arena[64 << 10];
    mmu_enable(0);
    objrt_init(arena, sizeof arena);

    Dial *dial = [Dial new];
    class_replaceMethod([Dial class], @selector(position), (IMP)two, "i@:");
    size_t used = objrt_arena_used();
    int position = [dial position];
    printf("%d through the %s\n", position, objrt_arena_used() == used ? "table" : "cache");
    return 0;
}
