/* root_class_mrc.m: a root class other than NSObject, with none of its methods. */
#include "../support/support.h"

OBJC_ROOT_CLASS
@interface ForeignRoot {
    Class isa;
}
@end

@implementation ForeignRoot
+ (id)alloc
{
    trace("alloc");
    return _objc_rootAllocWithZone(self, NULL);
}
- (id)init
{
    trace("init");
    return self;
}
- (id)retain
{
    trace("retain");
    return _objc_rootRetain(self);
}
- (oneway void)release
{
    trace("release");
    _objc_rootRelease(self);
}
- (id)autorelease
{
    trace("autorelease");
    return _objc_rootAutorelease(self);
}
- (void)dealloc
{
    trace("dealloc");
    _objc_rootDealloc(self);
}
- (long)answer
{
    return 42;
}
@end

@interface ForeignChild : ForeignRoot
@end
@implementation ForeignChild
- (long)answer
{
    return [super answer] + 1;
}
@end

TEST(root_class_has_its_own_metaclass_loop)
{
    Class root = objc_getClass("ForeignRoot");
    CHECK_EQ(class_getSuperclass(root), Nil);
    CHECK_EQ(class_getSuperclass(metaclass_of(root)), root);
    CHECK_EQ(metaclass_of(objc_getMetaClass("ForeignChild")), metaclass_of(root));
    CHECK_EQ(send_long(objc_getClass("ForeignChild"), @selector(answer)), 42);
    CHECK(!class_respondsToSelector(root, @selector(hash)));
}

BALANCED_TEST(root_class_is_sent_every_lifetime_message)
{
    @autoreleasepool {
        ForeignChild *child = objc_alloc_init(objc_getClass("ForeignChild"));
        CHECK_EQ([child answer], 43);
        objc_release(objc_retain(child));
        objc_autorelease(child);
    }
    CHECK_TRACE("alloc init retain release autorelease release dealloc");
}

BALANCED_TEST(root_class_without_forwarding_methods_rejects_a_selector)
{
    ForeignRoot *root = [[[ForeignRoot alloc] init] autorelease];
    CHECK(raises_unrecognized("-[ForeignRoot hash]: unrecognized selector", ^{
        send_long(root, @selector(hash));
    }));
}
