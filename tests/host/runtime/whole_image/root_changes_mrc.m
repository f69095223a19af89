/* root_changes_mrc.m: swizzles NSObject itself, which would put other tests on the slow path. */
#include <objc/NSObject.h>
#include <objrt/objrt.h>
#include <objrt/selftest.h>

static int retains, releases, allocations;

@implementation NSObject (Counting)
- (id)countedRetain
{
    retains++;
    return [self countedRetain];
}
- (void)countedRelease
{
    releases++;
    [self countedRelease];
}
+ (id)countedAllocWithZone:(struct _NSZone *)zone
{
    allocations++;
    return [self countedAllocWithZone:zone];
}
@end

@interface Early : NSObject
@end
@implementation Early
@end

@interface Late : NSObject
@end
@implementation Late
@end

static void exchange(Class cls, SEL first, SEL second)
{
    method_exchangeImplementations(class_getInstanceMethod(cls, first),
                                   class_getInstanceMethod(cls, second));
}

static void exchange_all(void)
{
    Class root = [NSObject class];
    exchange(root, @selector(retain), @selector(countedRetain));
    exchange(root, @selector(release), @selector(countedRelease));
    exchange(object_getClass(root), @selector(allocWithZone:), @selector(countedAllocWithZone:));
}

static void use(Class cls)
{
    id obj = objc_alloc_init(cls);
    objc_release(objc_retain(obj));
    objc_release(obj);
}

TEST(swizzling_the_root_reaches_the_fast_entry_points)
{
    use([Early class]);
    exchange_all();
    use([Early class]);
    use([Late class]);
    use([NSObject class]);
    exchange_all();
    use([Early class]);
    CHECK_EQ(retains, 3);
    CHECK_EQ(releases, 6);
    CHECK_EQ(allocations, 3);
}
