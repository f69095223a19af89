/* resolving.m: +resolveInstanceMethod: and +resolveClassMethod:. */
#include "mutation.h"

/* Adds the methods whose names start with "add", and answers the opposite of the truth. */
@interface Resolving : NSObject
@end

static BOOL resolve(Class cls, SEL sel, const char *prefix, unsigned number)
{
    BOOL wanted = strncmp(sel_getName(sel), prefix, strlen(prefix)) == 0;
    return !(wanted && class_addMethod(cls, sel, imp_numbered(number), LONG_METHOD));
}

@implementation Resolving
+ (BOOL)resolveInstanceMethod:(SEL)sel
{
    trace("-%s:%s", class_getName(self), sel_getName(sel));
    return resolve(self, sel, "add", 1);
}
+ (BOOL)resolveClassMethod:(SEL)sel
{
    trace("+%s:%s", class_getName(self), sel_getName(sel));
    return resolve(metaclass_of(self), sel, "add", 2);
}
- (id)forwardingTargetForSelector:(SEL)sel
{
    return objc_getClass("ResolvingFallback");
}
@end

SUBCLASS(ResolvingChild, Resolving)

@interface ResolvingFallback : NSObject
@end
@implementation ResolvingFallback
+ (long)neverResolved
{
    return -1;
}
+ (long)missingAtFirstInBase
{
    return -1;
}
@end

BALANCED_TEST(resolving_adds_a_method_once_whatever_it_answers)
{
    for (int round = 0; round < 3; round++) {
        CHECK_EQ(send_long([Resolving new], @selector(addA)), 1);
        CHECK_EQ(send_long([ResolvingChild new], @selector(addA)), 1);
        CHECK_EQ(send_long([Resolving class], @selector(addA)), 2);
        CHECK_EQ(send_long([Resolving new], numbered_selector("add", 1)), 1);
    }
    CHECK_TRACE("-Resolving:addA +Resolving:addA -Resolving:add1");
}

BALANCED_TEST(resolving_in_vain_is_remembered)
{
    Resolving *obj = [Resolving new];
    CHECK_EQ(send_long(obj, @selector(neverResolved)), -1);
    CHECK_TRACE("-Resolving:neverResolved");

    /* A cache forgets as it grows, so let it settle. */
    for (int round = 0; round < 3; round++)
        send_long(obj, @selector(neverResolved));
    trace_take();
    CHECK_EQ(send_long(obj, @selector(neverResolved)), -1);
    CHECK(!class_respondsToSelector(object_getClass(obj), @selector(neverResolved)));
    CHECK_TRACE("");
}

BALANCED_TEST(resolving_in_vain_is_not_inherited)
{
    CHECK_EQ(send_long([Resolving new], @selector(missingAtFirstInBase)), -1);
    CHECK_EQ(send_long([ResolvingChild new], @selector(missingAtFirstInBase)), -1);
    CHECK_TRACE("-Resolving:missingAtFirstInBase -ResolvingChild:missingAtFirstInBase");
}

BALANCED_TEST(resolving_a_super_send_asks_the_starting_class)
{
    ResolvingChild *child = [ResolvingChild new];
    struct objc_super target = {child, [ResolvingChild class]};
    CHECK_EQ(((long (*)(struct objc_super *, SEL))objc_msgSendSuper2)(&target, @selector(addB)), 1);
    CHECK_TRACE("-Resolving:addB");
}

BALANCED_TEST(resolving_is_run_by_introspection)
{
    Class cls = [Resolving class];
    CHECK(class_respondsToSelector(cls, @selector(addC)));
    CHECK(class_getInstanceMethod(cls, @selector(addD)));
    CHECK(class_getClassMethod(cls, @selector(addE)));
    CHECK_EQ(class_getMethodImplementation(cls, @selector(addF)), imp_numbered(1));
    CHECK_TRACE("-Resolving:addC -Resolving:addD +Resolving:addE -Resolving:addF");

    CHECK(!class_getInstanceMethod(cls, @selector(absent)));
    CHECK(!class_getInstanceMethod(cls, @selector(absent)));
    CHECK_TRACE("-Resolving:absent -Resolving:absent");
}

/* Only a root's +resolveInstanceMethod: can be reached with a metaclass as the receiver. */
OBJC_ROOT_CLASS
@interface ResolvingRoot {
    Class isa;
}
@end
@implementation ResolvingRoot
+ (BOOL)resolveClassMethod:(SEL)sel
{
    trace("class:%d", class_isMetaClass(self));
    return NO;
}
+ (BOOL)resolveInstanceMethod:(SEL)sel
{
    trace("instance:%d", class_isMetaClass(self));
    return resolve(self, sel, "add", 3);
}
@end

BALANCED_TEST(resolving_a_class_message_falls_back_on_the_instance_resolver)
{
    CHECK_EQ(send_long(objc_getClass("ResolvingRoot"), @selector(addG)), 3);
    CHECK_TRACE("class:0 instance:1");
}

SUBCLASS(ResolvingLate, NSObject)
SUBCLASS(ResolvingLateChild, ResolvingLate)

static BOOL resolve_late(Class self, SEL resolver, SEL sel)
{
    (void)resolver;
    return resolve(self, sel, "add", 4);
}

TEST(resolving_by_a_resolver_that_was_added_after_a_miss)
{
    id obj = [ResolvingLateChild new];
    SEL sels[] = { @selector(addH), numbered_selector("add", 2) };
    CHECK(![obj respondsToSelector:sels[0]] && ![obj respondsToSelector:sels[1]]);
    class_addMethod(metaclass_of([ResolvingLate class]), @selector(resolveInstanceMethod:),
                    (IMP)resolve_late, "B@::");
    CHECK(class_getInstanceMethod([obj class], sels[0]));
    CHECK(class_getInstanceMethod([obj class], sels[1]));
    CHECK_EQ(send_long(obj, sels[0]) + send_long(obj, sels[1]), 8);
}
