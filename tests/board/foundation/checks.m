/* checks.m: the helpers that checks.h declares. */
#include "checks.h"

/* The kernel's. A hosted build has none, and counts only the tests' own objects. */
__attribute__((weak)) size_t heap_used(void);

void run_without_leaks(void (*body)(void))
{
    /* The first run may leave pages of pools and the like, which the second reuses. */
    run_balanced(body);
    size_t before = heap_used ? heap_used() : 0;
    run_balanced(body);
    if (heap_used)
        CHECK_EQ(heap_used(), before);
}

id nothing(void) { return nil; }

@implementation Colliding

- (id)copyWithZone:(NSZone *)zone
{
    return colliding(self.number);
}

- (NSUInteger)hash
{
    return self.number % 4 == 0 ? 0 : (NSUInteger)self.number / 2;
}

- (BOOL)isEqual:(id)object
{
    return [object isKindOfClass:Colliding.class] && [(Colliding *)object number] == self.number;
}

@end

Colliding *colliding(long number) { return [[Colliding alloc] initWithNumber:number]; }

@implementation Meddling

- (id)copyWithZone:(NSZone *)zone
{
    self.meddle();
    return self;
}

- (NSUInteger)hash
{
    return 0;
}

- (BOOL)isEqual:(id)object
{
    self.meddle();
    return NO;
}

- (NSString *)description
{
    self.meddle();
    return @"meddled";
}

@end

Meddling *meddling(void (^meddle)(void))
{
    Meddling *object = [Meddling new];
    object.meddle = meddle;
    return object;
}
