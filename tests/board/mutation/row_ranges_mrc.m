/* row_ranges_mrc.m: a change to a family that is still as linked fills its rows, and no others. */
#import <objc/NSObject.h>

#include <objrt/objrt.h>
#include <objrt/selftest.h>

@interface RangeRoot : NSObject
- (long)rangeInherited;
- (long)rangeOverridden;
@end
@interface RangeLeft : RangeRoot
@end
@interface RangeLeftLeaf : RangeLeft
@end
@interface RangeRight : RangeRoot
@end
@interface RangeStranger : NSObject
@end

@implementation RangeRoot
- (long)rangeInherited
{
    return 1;
}
- (long)rangeOverridden
{
    return 2;
}
@end
@implementation RangeLeft
@end
@implementation RangeLeftLeaf
- (long)rangeOverridden
{
    return 3;
}
@end
@implementation RangeRight
@end
@implementation RangeStranger
- (long)rangeInherited
{
    return 4;
}
- (long)rangeOverridden
{
    return 5;
}
@end

static long six(void) { return 6; }
static long seven(void) { return 7; }
static long eight(void) { return 8; }

/* Both answers of each class, as the digits of one number. */
static long answers(void)
{
    long digits = 0;
    Class classes[] = {[RangeRoot class],
                       [RangeLeft class],
                       [RangeLeftLeaf class],
                       [RangeRight class],
                       [RangeStranger class]};
    for (size_t i = 0; i < sizeof classes / sizeof(Class); i++) {
        RangeRoot *object = [classes[i] new];
        digits = digits * 100 + [object rangeInherited] * 10 + [object rangeOverridden];
        [object release];
    }
    return digits;
}

TEST(changes_reach_exactly_the_rows_that_inherit)
{
    Method inherited = class_getInstanceMethod([RangeRoot class], @selector(rangeInherited));
    Method overridden = class_getInstanceMethod([RangeRoot class], @selector(rangeOverridden));
    CHECK_EQ(answers(), 1212131245);
    method_exchangeImplementations(inherited, overridden);
    CHECK_EQ(answers(), 2121232145);

    /* Overrides that the link did not see: one added, and one that moves in. */
    class_addMethod([RangeLeft class], @selector(rangeInherited), (IMP)six, "q@:");
    method_setImplementation(inherited, (IMP)seven);
    CHECK_EQ(answers(), 7161637145);
    class_setSuperclass([RangeStranger class], [RangeRight class]);
    method_setImplementation(inherited, (IMP)eight);
    CHECK_EQ(answers(), 8161638145);
}
