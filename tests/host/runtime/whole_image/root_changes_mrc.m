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

@interface Rescuer : NSObject
@end
@implementation Rescuer
- (int)answer
{
    return 42;
}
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

static int instance_rescues, class_rescues;

@implementation NSObject (Rescue)
- (id)rescuingTarget:(SEL)sel
{
    instance_rescues++;
    return [self rescuingTarget:sel] ?: [[Rescuer new] autorelease];
}
+ (id)rescuingTarget:(SEL)sel
{
    class_rescues++;
    return [self rescuingTarget:sel] ?: [[Rescuer new] autorelease];
}
@end

TEST(swizzling_both_sides_of_the_root_keeps_them_apart)
{
    Class root = [NSObject class], metaclass = object_getClass(root);
    SEL target = @selector(forwardingTargetForSelector:);
    exchange(root, target, @selector(rescuingTarget:));
    exchange(metaclass, target, @selector(rescuingTarget:));
    CHECK_EQ([(id)[[Early new] autorelease] answer], 42);
    CHECK(instance_rescues == 1 && class_rescues == 0);
    CHECK_EQ([(id)[Early class] answer], 42);
    CHECK(instance_rescues == 1 && class_rescues == 1);
    exchange(root, target, @selector(rescuingTarget:));
    exchange(metaclass, target, @selector(rescuingTarget:));

    SEL others[] = {
        @selector(retain),
        @selector(release),
        @selector(autorelease),
        @selector(copy),
        @selector(mutableCopy),
        @selector(isEqual:),
        @selector(doesNotRecognizeSelector:)
    };
    for (size_t i = 0; i < sizeof others / sizeof others[0]; i++)
        CHECK(class_getClassMethod(root, others[i]) != class_getInstanceMethod(root, others[i]));
}
