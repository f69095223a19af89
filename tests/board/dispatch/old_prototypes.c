/* old_prototypes.c: plain C sends messages with no casts under OBJC_OLD_DISPATCH_PROTOTYPES. */
#define OBJC_OLD_DISPATCH_PROTOTYPES 1
#include <objc/message.h>
#include <objrt/selftest.h>

TEST(old_prototypes_need_no_casts)
{
    Class cls = objc_getClass("NSObject");
    SEL perform = sel_registerName("performSelector:");
    SEL self = sel_registerName("self");
    id obj = objc_msgSend((id)cls, sel_registerName("new"));
    CHECK_EQ(object_getClass(obj), cls);
    CHECK_EQ(objc_msgSend(obj, perform, self), obj);
    CHECK_EQ(objc_msgSendSuper(&(struct objc_super){obj, cls}, perform, self), obj);
    CHECK_EQ(class_getMethodImplementation(cls, perform)(obj, perform, self), obj);
    CHECK_EQ(method_invoke(obj, class_getInstanceMethod(cls, perform), self), obj);
    objc_msgSend(obj, sel_registerName("release"));
}
