/* arc.m: ordinary code that clang compiles with ARC frees what it makes. */
#include "../support/support.h"

@interface ArcFactory : Counted
@property (nonatomic) Counted *held;
@end

@implementation ArcFactory
+ (Counted *)fresh:(long)number
{
    return [[Traced alloc] initWithNumber:number];
}
+ (Counted *)passedOn:(long)number
{
    return [self fresh:number];
}
- (Counted *)heldAfterDiscarding
{
    [ArcFactory fresh:9];
    return _held;
}
+ (void)fill:(Counted *__autoreleasing *)result
{
    *result = [self fresh:3];
}
- (instancetype)initFailing
{
    self = [super init];
    return self.number == 0 ? nil : self;
}
@end

BALANCED_TEST(arc_returned_objects_skip_the_pool)
{
    long before = counted_live();
    for (long i = 0; i < 100; i++)
        CHECK_EQ([ArcFactory fresh:i].number, i);
    CHECK_EQ(counted_live(), before);
}

BALANCED_TEST(arc_results_may_be_passed_on_ignored_or_unretained)
{
    @autoreleasepool {
        CHECK_EQ([ArcFactory passedOn:1].number, 1);
        [ArcFactory passedOn:1];
        __unsafe_unretained Counted *unretained = [ArcFactory fresh:1];
        keep_until_here(unretained ? [ArcFactory class] : nil);
    }
    CHECK_TRACE("1 1 1");
}

BALANCED_TEST(arc_getter_after_a_discarded_result)
{
    ArcFactory *factory = [ArcFactory new];
    @autoreleasepool {
        factory.held = [ArcFactory fresh:2];
        CHECK_EQ([factory heldAfterDiscarding].number, 2);
    }
    CHECK_TRACE("9");
    factory.held = nil;
    CHECK_TRACE("2");
}

BALANCED_TEST(arc_out_parameters_and_failed_initializers)
{
    @autoreleasepool {
        Counted *result;
        [ArcFactory fill:&result];
        CHECK_EQ(result.number, 3);
        CHECK_EQ([[ArcFactory alloc] initFailing], nil);
    }
    CHECK_TRACE("3");
}

BALANCED_TEST(arc_bridging_casts_move_ownership)
{
    void *opaque = (__bridge_retained void *)[[Traced alloc] initWithNumber:4];
    CHECK_TRACE("");
    CHECK_EQ([(__bridge_transfer Counted *)opaque number], 4);
    CHECK_TRACE("4");
}

static void note_mutation(id collection) { trace("%s", object_getClassName(collection)); }

BALANCED_TEST(arc_enumeration_mutation_calls_the_handler)
{
    objc_setEnumerationMutationHandler(note_mutation);
    objc_enumerationMutation([ArcFactory new]);
    objc_setEnumerationMutationHandler(NULL);
    CHECK_TRACE("ArcFactory");
}

TEST_FATAL(arc_enumeration_mutation_with_no_handler, "mutated")
{
    objc_enumerationMutation([ArcFactory new]);
}
