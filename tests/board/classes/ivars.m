/* ivars.m: the layout of instances, and reaching ivars by name under ARC. */
#include "../support/support.h"

@interface IvarsBase : Counted {
  @public
    id strong;
    __weak id weak;
    __unsafe_unretained id unretained;
    char last;
}
@end
@implementation IvarsBase
@end

@interface IvarsPacked : IvarsBase {
  @public
    char first;
    unsigned : 3;
    unsigned bits : 4;
    long double aligned;
    id second_strong;
    __weak id second_weak;
}
@end
@implementation IvarsPacked
@end

@interface IvarsInPadding : IvarsBase {
    char byte;
}
@end
@implementation IvarsInPadding
@end

SUBCLASS(IvarsNone, IvarsBase)

static Ivar ivar_named(const char *name)
{
    return class_getInstanceVariable([IvarsPacked class], name);
}

TEST(ivars_decide_the_instance_size)
{
    CHECK_EQ(class_getInstanceSize([NSObject class]), sizeof(void *));
    CHECK_EQ(ivar_getOffset(ivar_named("last")), 40);
    CHECK_EQ(class_getInstanceSize([IvarsBase class]), 48);
    CHECK_EQ(class_getInstanceSize([IvarsNone class]), 48);
    CHECK_EQ(ivar_getOffset(class_getInstanceVariable([IvarsInPadding class], "byte")), 41);
    CHECK_EQ(class_getInstanceSize([IvarsInPadding class]), 48);
    CHECK_EQ(ivar_getOffset(ivar_named("aligned")) % 16, 0);
}

BALANCED_TEST(ivars_start_zeroed_and_aligned)
{
    for (int round = 0; round < 20; round++) {
        IvarsPacked *obj = [IvarsPacked new];
        CHECK_EQ((uintptr_t)obj % 16, 0);
        CHECK(obj->last == 0 && obj->bits == 0 && obj->aligned == 0 && obj.number == 0);
        obj->last = 1;
        obj->bits = 15;
        obj->aligned = 1;
    }
}

TEST(ivars_have_names_and_types)
{
    CHECK_STR(ivar_getName(ivar_named("strong")), "strong");
    CHECK_STR(ivar_getTypeEncoding(ivar_named("strong")), "@");
    CHECK_STR(ivar_getTypeEncoding(ivar_named("bits")), "b4");
    CHECK_EQ(class_getInstanceVariable([IvarsBase class], "bits"), NULL);
    CHECK_EQ(class_getClassVariable([IvarsBase class], "strong"), NULL);
    CHECK_EQ(class_getClassVariable([IvarsBase class], "isa"), ivar_named("isa"));
}

BALANCED_TEST(ivars_are_listed_for_one_class_in_order)
{
    unsigned count = 0;
    Ivar *ivars = class_copyIvarList([IvarsPacked class], &count);
    CHECK_EQ(ivars[count], NULL);
    for (unsigned i = 0; i < count; i++)
        trace("%s", ivar_getName(ivars[i]));
    free(ivars);
    CHECK_TRACE("first bits aligned second_strong second_weak");
    CHECK_EQ(class_copyIvarList([IvarsNone class], &count), NULL);
    CHECK_EQ(count, 0);
}

TEST(ivars_have_layouts)
{
    CHECK_STR((const char *)class_getIvarLayout([IvarsBase class]), "\x01");
    CHECK_STR((const char *)class_getWeakIvarLayout([IvarsBase class]), "\x11");
    CHECK_EQ(class_getIvarLayout([IvarsNone class]), NULL);
    CHECK_EQ(class_getWeakIvarLayout([IvarsNone class]), NULL);
}

TEST(ivars_of_nothing)
{
    unsigned count = 1;
    CHECK_EQ(class_copyIvarList(Nil, &count), NULL);
    CHECK_EQ(count, 0);
    CHECK_EQ(class_getInstanceVariable(Nil, "strong"), NULL);
    CHECK_EQ(ivar_named(NULL), NULL);
    CHECK_EQ(class_getClassVariable(Nil, "isa"), NULL);
    CHECK_EQ(class_getIvarLayout(Nil), NULL);
    CHECK_EQ(class_getWeakIvarLayout(Nil), NULL);
    CHECK_EQ(ivar_getName(NULL), NULL);
    CHECK_EQ(ivar_getTypeEncoding(NULL), NULL);
    CHECK_EQ(ivar_getOffset(NULL), 0);
    CHECK_EQ(object_getIvar(nil, ivar_named("strong")), nil);
    CHECK_EQ(object_getIvar([NSObject new], NULL), nil);
    object_setIvar(nil, ivar_named("strong"), nil);
}

BALANCED_TEST(ivars_that_are_strong_are_retained)
{
    const char *names[] = {"strong", "second_strong"};
    for (int i = 0; i < 2; i++) {
        @autoreleasepool {
            IvarsPacked *obj = [IvarsPacked new];
            object_setIvar(obj, ivar_named(names[i]), [[Traced alloc] initWithNumber:1]);
            CHECK_TRACE("");
            object_setIvar(obj, ivar_named(names[i]), [[Traced alloc] initWithNumber:2]);
            CHECK_TRACE("1");
            CHECK_EQ([object_getIvar(obj, ivar_named(names[i])) number], 2);
        }
        CHECK_TRACE("2");
    }
}

BALANCED_TEST(ivars_that_are_weak_are_zeroed)
{
    IvarsPacked *obj = [IvarsPacked new];
    @autoreleasepool {
        Counted *value = [Counted new];
        object_setIvar(obj, ivar_named("weak"), value);
        object_setIvarWithStrongDefault(obj, ivar_named("second_weak"), value);
        CHECK_EQ(object_getIvar(obj, ivar_named("weak")), value);
        CHECK_EQ(obj->second_weak, value);
    }
    CHECK_EQ(obj->weak, nil);
    CHECK_EQ(object_getIvar(obj, ivar_named("second_weak")), nil);
}

BALANCED_TEST(ivars_that_are_unretained_stay_so)
{
    IvarsPacked *obj = [IvarsPacked new];
    Counted *value = [Counted new];
    uintptr_t count = retain_count(value);
    object_setIvarWithStrongDefault(obj, ivar_named("unretained"), value);
    CHECK_EQ(retain_count(value), count);
    CHECK_EQ(obj->unretained, value);
}
