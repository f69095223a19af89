/* objects_mrc.m: making, copying, changing and destroying objects through the C functions. */
#include "../support/support.h"

@interface ObjectsManual : NSObject {
  @public
    id held;
    long plain;
}
@end
@implementation ObjectsManual
- (long)kind
{
    return 1;
}
@end

@interface ObjectsOther : ObjectsManual
@end
@implementation ObjectsOther
- (long)kind
{
    return 2;
}
@end

static char key;

/* ivars.m compiles this class with ARC. */
static id new_arc_object(size_t extra_bytes)
{
    return class_createInstance(objc_getClass("IvarsBase"), extra_bytes);
}

static void set_ivar(id obj, const char *name, id value)
{
    CHECK(object_setInstanceVariable(obj, name, value));
}

static id get_ivar(id obj, const char *name)
{
    void *value = NULL;
    CHECK(object_getInstanceVariable(obj, name, &value));
    return value;
}

TEST(objects_may_have_indexed_ivars)
{
    enum { EXTRA = 100 };
    Class cls = [ObjectsManual class];
    for (int round = 0; round < 3; round++) {
        id obj = class_createInstance(cls, EXTRA);
        char *extra = object_getIndexedIvars(obj);
        CHECK_EQ(extra, (char *)obj + class_getInstanceSize(cls));
        CHECK_EQ(memcmp(extra, (char[EXTRA]){0}, EXTRA), 0);
        memset(extra, 0xff, EXTRA);
        CHECK_EQ(object_dispose(obj), nil);
    }
}

TEST(objects_too_large_are_not_made)
{
    CHECK_EQ(class_createInstance([NSObject class], SIZE_MAX), nil);
    CHECK_EQ(class_createInstance([NSObject class], SIZE_MAX - 16), nil);
    CHECK_EQ(class_createInstance([NSObject class], SIZE_MAX / 2), nil);
}

TEST(objects_that_are_nil)
{
    char bytes[16] = {0};
    void *value = bytes;
    CHECK_EQ(class_createInstance(Nil, 0), nil);
    CHECK_EQ(objc_constructInstance(Nil, bytes), nil);
    CHECK_EQ(objc_constructInstance([NSObject class], NULL), nil);
    CHECK_EQ(objc_destructInstance(nil), NULL);
    CHECK_EQ(object_copy(nil, 0), nil);
    CHECK_EQ(object_dispose(nil), nil);
    CHECK_EQ(object_setClass(nil, [NSObject class]), Nil);
    CHECK_EQ(object_getIndexedIvars(nil), NULL);
    CHECK_EQ(object_setInstanceVariable(nil, "held", NULL), NULL);
    CHECK_EQ(object_getInstanceVariable(nil, "held", &value), NULL);
    CHECK_EQ(value, NULL);
}

BALANCED_TEST(objects_may_live_in_the_callers_memory)
{
    _Alignas(16) char bytes[64] = {0};
    id obj = objc_constructInstance(objc_getClass("IvarsBase"), bytes);
    CHECK_EQ(obj, bytes);
    CHECK_STR(object_getClassName(obj), "IvarsBase");

    id in_ivar = [[Traced alloc] initWithNumber:1], associated = [[Traced alloc] initWithNumber:2];
    set_ivar(obj, "strong", in_ivar);
    objc_setAssociatedObject(obj, &key, associated, OBJC_ASSOCIATION_RETAIN);
    [in_ivar release];
    [associated release];
    id weak;
    objc_initWeak(&weak, obj);

    CHECK_EQ(objc_destructInstance(obj), bytes);
    CHECK_TRACE("1 2");
    CHECK_EQ(weak, nil);
}

BALANCED_TEST(objects_copied_get_the_bytes_but_not_the_count_or_associations)
{
    ObjectsManual *original = class_createInstance([ObjectsManual class], 8);
    original->plain = 5;
    strcpy(object_getIndexedIvars(original), "extra");
    objc_setAssociatedObject(original, &key, original, OBJC_ASSOCIATION_ASSIGN);
    [[original retain] autorelease];

    ObjectsManual *copy = object_copy(original, 8);
    CHECK(copy != original);
    CHECK_EQ([copy class], [ObjectsManual class]);
    CHECK_EQ(copy->plain, 5);
    CHECK_STR(object_getIndexedIvars(copy), "extra");
    CHECK_EQ([copy retainCount], 1);
    CHECK_EQ(objc_getAssociatedObject(copy, &key), nil);
    [copy release];
    [original release];
}

BALANCED_TEST(objects_copied_own_their_arc_ivars)
{
    id original = new_arc_object(0);
    id strong = [[Traced alloc] initWithNumber:1], weak = [[Traced alloc] initWithNumber:2];
    set_ivar(original, "strong", strong);
    set_ivar(original, "weak", weak);
    [strong release];

    id copy = object_copy(original, 0);
    object_dispose(original);
    CHECK_TRACE("");
    @autoreleasepool {
        CHECK_EQ(get_ivar(copy, "weak"), weak);
    }
    [weak release];
    CHECK_TRACE("2");
    CHECK_EQ(get_ivar(copy, "weak"), nil);
    object_dispose(copy);
    CHECK_TRACE("1");
}

BALANCED_TEST(objects_store_an_ivar_of_unknown_ownership_as_asked)
{
    ObjectsManual *obj = [[ObjectsManual new] autorelease];
    Counted *value = [[Counted new] autorelease];
    set_ivar(obj, "held", value);
    CHECK_EQ(get_ivar(obj, "held"), value);
    CHECK_EQ([value retainCount], 1);
    obj->held = nil;

    Ivar ivar = object_setInstanceVariableWithStrongDefault(obj, "held", value);
    CHECK_EQ([value retainCount], 2);
    object_setIvarWithStrongDefault(obj, ivar, nil);
    CHECK_EQ([value retainCount], 1);
    CHECK_EQ(object_setInstanceVariable(obj, "absent", value), NULL);
    CHECK_EQ(object_getInstanceVariable(obj, "held", NULL), ivar);
}

BALANCED_TEST(objects_keep_their_state_when_their_class_changes)
{
    ObjectsManual *obj = [[ObjectsManual new] retain];
    id weak;
    objc_initWeak(&weak, obj);
    objc_setAssociatedObject(obj, &key, [[Counted new] autorelease], OBJC_ASSOCIATION_RETAIN);
    CHECK_EQ([obj kind], 1);

    CHECK_EQ(object_setClass(obj, [ObjectsOther class]), [ObjectsManual class]);
    CHECK_EQ([obj kind], 2);
    CHECK_EQ([obj retainCount], 2);
    [obj release];
    [obj release];
    CHECK_EQ(weak, nil);
}
