/* load.m: the order of +load, and what has happened by then. */
#include "../support/support.h"

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

/* The shared trace is cleared between tests, and these run before any. */
static char order[16];
static long seen_category_method;
static BOOL autoreleased_object_died;

static void note(char letter) { order[strlen(order)] = letter; }

@interface LoadBase : NSObject
+ (long)replacedByCategory;
@end
@interface LoadChild : LoadBase
@end
@interface LoadWithout : LoadBase
@end
@interface LoadSender : NSObject
@end
@interface LoadGarbage : Counted
@end

@implementation LoadChild (Early)
+ (void)load
{
    note('1');
}
@end

@implementation LoadChild
+ (void)load
{
    note('C');
}
@end

@implementation LoadWithout
@end

@implementation LoadBase
+ (void)load
{
    note('B');
}
+ (void)initialize
{
    note('i');
}
+ (long)replacedByCategory
{
    return 1;
}
@end

@implementation LoadSender
+ (void)load
{
    note('S');
    seen_category_method = [LoadBase replacedByCategory];
    autorelease_counted([LoadGarbage class], 0);
}
@end

@implementation LoadBase (Late)
+ (void)load
{
    note('2');
}
+ (long)replacedByCategory
{
    return 2;
}
@end

@implementation LoadGarbage
- (void)dealloc
{
    autoreleased_object_died = YES;
}
@end

/* 'i' only after 'S' shows that +load itself initializes nothing, and that a send does. */
TEST(load_runs_superclasses_then_classes_then_categories) { CHECK_STR(order, "BCSi12"); }

TEST(load_sees_every_category) { CHECK_EQ(seen_category_method, 2); }

TEST(load_runs_in_a_pool) { CHECK(autoreleased_object_died); }
