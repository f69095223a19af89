/* root_category_mrc.m: a category replaces NSObject's own methods, which reaches every class. */
#include <objc/NSObject.h>
#include <objrt/objrt.h>
#include <objrt/selftest.h>

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

static int initializations, retains, allocations, resolutions;

@interface Plain : NSObject
@end
@implementation Plain
@end

@implementation NSObject (Replacements)
+ (void)initialize
{
    initializations++;
}
- (id)retain
{
    retains++;
    return _objc_rootRetain(self);
}
+ (id)allocWithZone:(struct _NSZone *)zone
{
    allocations++;
    return _objc_rootAllocWithZone(self, zone);
}
+ (BOOL)resolveInstanceMethod:(SEL)sel
{
    resolutions++;
    return NO;
}
@end

TEST(category_on_the_root_reaches_the_fast_entry_points)
{
    for (int round = 0; round < 2; round++) {
        id obj = objc_retain(objc_alloc_init([Plain class]));
        objc_release(obj);
        objc_release(obj);
    }
    CHECK_EQ(initializations, 2);
    CHECK_EQ(retains, 2);
    CHECK_EQ(allocations, 2);
    CHECK(![Plain instancesRespondToSelector:@selector(missing)]);
    CHECK_EQ(resolutions, 1);
}
