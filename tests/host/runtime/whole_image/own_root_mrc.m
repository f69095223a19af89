/* own_root_mrc.m: a program's own NSObject gets none of the shortcuts made for the runtime's. */
#include <objc/runtime.h>
#include <objrt/selftest.h>

static int initialized, allocated, retained;

__attribute__((objc_root_class))
@interface NSObject {
    Class isa;
}
@end

@implementation NSObject
+ (void)initialize
{
    initialized += self == objc_getClass("NSObject");
}
+ (id)alloc
{
    return allocated++, class_createInstance(self, 0);
}
- (id)retain
{
    return retained++, self;
}
@end

TEST(own_nsobject_is_sent_every_message)
{
    object_dispose([[NSObject alloc] retain]);
    CHECK_EQ(initialized, 1);
    CHECK_EQ(allocated, 1);
    CHECK_EQ(retained, 1);
}
