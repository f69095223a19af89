/* making_classes_mrc.m: classes made, duplicated and disposed of at run time. */
#include "mutation.h"

BALANCED_TEST(making_a_class_names_it_only_once_registered)
{
    char name[] = "MadeNamed";
    Class cls = objc_allocateClassPair([Counted class], name, 0);
    name[0] = 'F';
    CHECK_STR(class_getName(cls), "MadeNamed");
    CHECK_EQ(objc_getClass("MadeNamed"), Nil);
    CHECK_EQ(objc_allocateClassPair([Counted class], "MadeNamed", 0), Nil);
    CHECK_EQ(objc_allocateClassPair(cls, "MadeTooEarly", 0), Nil);
    CHECK_EQ(objc_allocateClassPair(Nil, "Counted", 0), Nil);

    int listed = objc_getClassList(NULL, 0);
    objc_registerClassPair(cls);
    CHECK_EQ(objc_getClass("MadeNamed"), cls);
    CHECK_EQ(objc_getClassList(NULL, 0), listed + 1);
    __block int enumerated = 0;
    objc_enumerateClasses(OBJC_DYNAMIC_CLASSES, "MadeNamed", nil, Nil, ^(Class each, BOOL *stop) {
        *stop = NO;
        enumerated += each == cls;
    });
    CHECK_EQ(enumerated, 1);
    CHECK_EQ(class_getSuperclass(metaclass_of(cls)), metaclass_of([Counted class]));
    CHECK_EQ(metaclass_of(metaclass_of(cls)), metaclass_of([NSObject class]));
    Counted *obj = [[cls alloc] initWithNumber:3];
    CHECK(obj.number == 3 && [obj class] == cls);
    [obj release];

    objc_disposeClassPair(cls);
    CHECK_EQ(objc_getClass("MadeNamed"), Nil);
    CHECK_EQ(objc_getClassList(NULL, 0), listed);
}

static void trace_selector(id self, SEL sel)
{
    trace("%s:%s", object_getClassName(self), sel_getName(sel));
}

BALANCED_TEST(making_a_class_gives_it_initialize_but_no_load)
{
    Class cls = objc_allocateClassPair([NSObject class], "MadeLazy", 0);
    class_addMethod(metaclass_of(cls), @selector(load), (IMP)trace_selector, "v@:");
    class_addMethod(metaclass_of(cls), @selector(initialize), (IMP)trace_selector, "v@:");
    objc_registerClassPair(cls);
    Class child = make_class(cls, "MadeLazyChild");
    CHECK_TRACE("");
    [[child new] release];
    [[child new] release];
    CHECK_TRACE("MadeLazy:initialize MadeLazyChild:initialize");
    objc_disposeClassPair(child);
    objc_disposeClassPair(cls);
}

TEST(making_a_root_class)
{
    Class root = objc_allocateClassPair(Nil, "MadeRoot", 0);
    class_addMethod(root, @selector(number), imp_numbered(5), LONG_METHOD);
    objc_registerClassPair(root);
    CHECK_EQ(class_getSuperclass(root), Nil);
    CHECK_EQ(class_getSuperclass(metaclass_of(root)), root);
    CHECK_EQ(metaclass_of(metaclass_of(root)), metaclass_of(root));
    CHECK_EQ(class_getInstanceSize(root), sizeof(Class));
    id obj = class_createInstance(root, 0);
    CHECK_EQ([obj number] + [(id)root number], 10);
    object_dispose(obj);
    objc_disposeClassPair(root);
}

static ptrdiff_t offset_of(Class cls, const char *name)
{
    return ivar_getOffset(class_getInstanceVariable(cls, name));
}

TEST(making_ivars_aligns_and_copies_them)
{
    Class cls = objc_allocateClassPair([Counted class], "MadeIvars", 0);
    char name[] = "byte", type[] = "c";
    CHECK(class_addIvar(cls, name, 1, 0, type));
    name[0] = type[0] = 'x';
    CHECK(class_addIvar(cls, "", 1, 0, "c"));
    CHECK(class_addIvar(cls, "", 1, 0, NULL));
    CHECK(class_addIvar(cls, "quad", 16, 4, "D"));
    CHECK(class_addIvar(cls, "_number", 4, 2, "i"));

    CHECK(!class_addIvar(cls, "byte", 1, 0, "c"));
    CHECK(!class_addIvar(cls, "huge", (size_t)1 << 32, 0, "c"));
    CHECK(!class_addIvar(metaclass_of(cls), "meta", 1, 0, "c"));
    CHECK(!class_addIvar([Counted class], "linked", 1, 0, "c"));
    CHECK(!class_addIvar(Nil, "nil", 1, 0, "c"));
    objc_registerClassPair(cls);
    CHECK(!class_addIvar(cls, "late", 1, 0, "c"));

    CHECK_EQ(offset_of(cls, "byte"), 16);
    CHECK_EQ(offset_of(cls, "quad"), 32);
    CHECK_EQ(offset_of(cls, "_number"), 48);
    CHECK_EQ(class_getInstanceSize(cls), 56);
    CHECK_STR(ivar_getTypeEncoding(class_getInstanceVariable(cls, "byte")), "c");
    objc_disposeClassPair(cls);
}

TEST(making_ivar_layouts_works_only_before_registering)
{
    Class cls = objc_allocateClassPair([NSObject class], "MadeLayouts", 0);
    uint8_t layout[] = {0x01, 0};
    class_setIvarLayout(cls, layout);
    layout[0] = 0x11;
    class_setWeakIvarLayout(cls, layout);
    objc_registerClassPair(cls);
    layout[0] = 0x22;
    class_setIvarLayout(cls, layout);
    class_setWeakIvarLayout(Nil, layout);
    CHECK_STR((const char *)class_getIvarLayout(cls), "\x01");
    CHECK_STR((const char *)class_getWeakIvarLayout(cls), "\x11");
    objc_disposeClassPair(cls);
}

BALANCED_TEST(making_a_subclass_inherits_the_destructor)
{
    Class cls = make_class(objc_getClass("IvarsBase"), "MadeOverArc");
    id obj = [cls new];
    object_setInstanceVariable(obj, "strong", [[Counted new] autorelease]);
    [obj release];
    objc_disposeClassPair(cls);
}

TEST(making_a_class_with_indexed_ivars)
{
    enum { EXTRA = 64 };
    Class cls = objc_allocateClassPair([NSObject class], "MadeRoomy", EXTRA);
    objc_registerClassPair(cls);
    id both[] = {cls, metaclass_of(cls)};
    for (int i = 0; i < 2; i++) {
        CHECK_EQ(memcmp(object_getIndexedIvars(both[i]), (char[EXTRA]){0}, EXTRA), 0);
        memset(object_getIndexedIvars(both[i]), 0xff, EXTRA);
    }
    CHECK_EQ([[cls class] superclass], [NSObject class]);
    objc_disposeClassPair(cls);
}

TEST(making_a_class_in_the_callers_memory)
{
    static _Alignas(16) char storage[2][OBJC_MAX_CLASS_SIZE];
    Class cls = (Class)storage[0], meta = (Class)storage[1];
    CHECK_EQ(objc_initializeClassPair([NSObject class], "Counted", cls, meta), Nil);
    CHECK_EQ(objc_initializeClassPair([NSObject class], "MadeInPlace", cls, meta), cls);
    class_addMethod(meta, @selector(number), imp_numbered(6), LONG_METHOD);
    objc_registerClassPair(cls);
    CHECK_EQ(objc_getMetaClass("MadeInPlace"), meta);
    CHECK_EQ([(id)cls number], 6);
    objc_disposeClassPair(cls);
}

TEST(making_a_future_class)
{
    CHECK_EQ(objc_getFutureClass("Counted"), [Counted class]);
    Class future = objc_getFutureClass("MadeLater");
    CHECK(future);
    CHECK_EQ(objc_getFutureClass("MadeLater"), future);
    CHECK_EQ(objc_getClass("MadeLater"), Nil);
    CHECK_EQ(make_class([NSObject class], "MadeLater"), future);
    CHECK_EQ([future superclass], [NSObject class]);
    objc_disposeClassPair(future);
}

@interface MadeOriginal : Counted
@property (nonatomic) long extra;
@end
@implementation MadeOriginal
- (long)kind
{
    return 100;
}
+ (long)kind
{
    return 200;
}
@end

BALANCED_TEST(making_a_duplicate_gives_it_methods_of_its_own)
{
    Class original = [MadeOriginal class];
    Class duplicate = objc_duplicateClass(original, "MadeDuplicate", 0);
    CHECK_EQ(objc_getClass("MadeDuplicate"), duplicate);
    CHECK_EQ(class_getSuperclass(duplicate), [Counted class]);
    CHECK_EQ(class_getInstanceSize(duplicate), class_getInstanceSize(original));
    CHECK_EQ(offset_of(duplicate, "_extra"), offset_of(original, "_extra"));
    CHECK(class_getProperty(duplicate, "extra"));
    CHECK_EQ([duplicate kind], 200);

    MadeOriginal *obj = [[duplicate new] autorelease];
    CHECK_EQ([obj kind], 100);
    method_setImplementation(class_getInstanceMethod(duplicate, @selector(kind)), imp_numbered(7));
    CHECK_EQ([obj kind], 7);
    CHECK_EQ([[[original new] autorelease] kind], 100);
}

@interface MadeLayered : Counted
@end
@implementation MadeLayered
- (long)kind
{
    return 1;
}
- (long)layer
{
    return 2;
}
@end
@implementation MadeLayered (Top)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"
- (long)kind
{
    return 3;
}
#pragma clang diagnostic pop
@end

static void check_same_members(Class cls, Class twin)
{
    unsigned count, twin_count;
    Method *methods = class_copyMethodList(cls, &count);
    Method *twins = class_copyMethodList(twin, &twin_count);
    for (unsigned i = 0; CHECK_EQ(twin_count, count) && i < count; i++) {
        CHECK(twins[i] != methods[i]);
        CHECK_EQ(method_getName(twins[i]), method_getName(methods[i]));
        CHECK_EQ(method_getImplementation(twins[i]), method_getImplementation(methods[i]));
    }
    free(methods), free(twins);
    objc_property_t *properties = class_copyPropertyList(cls, &count);
    objc_property_t *twin_properties = class_copyPropertyList(twin, &twin_count);
    for (unsigned i = 0; CHECK_EQ(twin_count, count) && i < count; i++)
        CHECK_STR(property_getName(twin_properties[i]), property_getName(properties[i]));
    free(properties), free(twin_properties);
}

BALANCED_TEST(making_a_duplicate_keeps_the_order_and_the_hidden_methods)
{
    Class original = [MadeLayered class];
    const objc_property_attribute_t type = {"T", "q"};
    for (unsigned i = 0; i < 3; i++) {
        SEL sel = numbered_selector("layered", i);
        class_addMethod(original, sel, imp_numbered(i), LONG_METHOD);
        class_addProperty(original, sel_getName(sel), &type, 1);
    }
    class_replaceMethod(original, @selector(layer), imp_numbered(9), LONG_METHOD);
    size_t used = objrt_arena_used();
    Class twin = objc_duplicateClass(original, "MadeTwin", 0);
    Class triplet = objc_duplicateClass(twin, "MadeTriplet", 0);
    check_same_members(original, twin);
    objc_disposeClassPair(twin);
    check_same_members(original, triplet);
    objc_disposeClassPair(triplet);
    CHECK(objrt_arena_used() <= used);

    twin = objc_duplicateClass(original, "MadeTwin", 0);
    id obj = [twin new];
    CHECK_EQ([obj kind], 3);
    CHECK_EQ([obj layer], 9);
    [obj release];
    objc_disposeClassPair(twin);
}

BALANCED_TEST(making_and_disposing_leaves_nothing_to_the_next_class)
{
    static char key;
    for (int round = 0; round < 3; round++) {
        Class cls = make_class([NSObject class], "MadeAgain");
        CHECK(![cls respondsToSelector:@selector(kind)]);
        CHECK_EQ(objc_getAssociatedObject(cls, &key), nil);
        CHECK_EQ(class_getVersion(cls), 0);
        class_addMethod(metaclass_of(cls), @selector(kind), imp_numbered(round), LONG_METHOD);
        class_setVersion(cls, 4);
        CHECK_EQ([cls kind], round);
        Counted *value = [[Traced alloc] initWithNumber:round];
        objc_setAssociatedObject(cls, &key, value, OBJC_ASSOCIATION_RETAIN);
        [value release];
        objc_disposeClassPair(cls);
    }
    CHECK_TRACE("0 1 2");
    objc_disposeClassPair(objc_allocateClassPair([NSObject class], "MadeAgain", 0));
    objc_disposeClassPair(make_class([NSObject class], "MadeAgain"));
}

TEST_FATAL(making_a_class_with_a_percent_sign, "+[100%s%n kind]: unrecognized selector")
{
    [make_class([NSObject class], "100%s%n") kind];
}

TEST_FATAL(making_a_class_with_a_very_long_name, "+[LLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLL")
{
    static char name[20000];
    memset(name, 'L', sizeof name - 1);
    [make_class([NSObject class], name) kind];
}

static void dispose_of_ancestors_first(Class root)
{
    Class top = make_class(root, "MadeTop"), middle = make_class(top, "MadeMiddle");
    Class left = make_class(middle, "MadeLeft"), right = make_class(middle, "MadeRight");
    class_addMethod(metaclass_of(top), @selector(kind), imp_numbered(5), LONG_METHOD);
    objc_disposeClassPair(top);
    objc_disposeClassPair(middle);
    objc_disposeClassPair(left);
    CHECK_EQ(objc_getClass("MadeTop"), Nil);
    CHECK_EQ(objc_getClass("MadeMiddle"), Nil);

    /* This takes the name, and would take the memory too if that were free. */
    Class usurper = make_class(root, "MadeTop");
    class_addMethod(metaclass_of(usurper), @selector(kind), imp_numbered(6), LONG_METHOD);
    CHECK_EQ([right kind], 5);
    CHECK_STR(class_getName(class_getSuperclass(right)), "MadeMiddle");
    objc_disposeClassPair(right);
    CHECK_EQ(objc_getClass("MadeTop"), usurper);
    objc_disposeClassPair(usurper);
}

TEST(making_a_disposed_class_last_as_long_as_its_subclasses)
{
    for (int has_root = 0; has_root < 2; has_root++) {
        dispose_of_ancestors_first(has_root ? [NSObject class] : Nil);
        size_t used = objrt_arena_used();
        dispose_of_ancestors_first(has_root ? [NSObject class] : Nil);
        CHECK_EQ(objrt_arena_used(), used);
    }
}

static id construct(id self, SEL sel)
{
    trace("%s", sel_getName(sel));
    return self;
}

static id fail_to_construct(id self, SEL sel)
{
    trace("%s", sel_getName(sel));
    (void)self;
    return nil;
}

static Class class_constructed_by(IMP constructor, Class superclass, const char *name)
{
    Class cls = objc_allocateClassPair(superclass, name, 0);
    class_addMethod(cls, sel_registerName(".cxx_construct"), constructor, "@@:");
    class_addMethod(cls, sel_registerName(".cxx_destruct"), (IMP)construct, "v@:");
    objc_registerClassPair(cls);
    return cls;
}

BALANCED_TEST(making_an_instance_undoes_the_constructors_before_one_that_fails)
{
    Class base = class_constructed_by((IMP)construct, [NSObject class], "MadeConstructed");
    Class failing = class_constructed_by((IMP)fail_to_construct, base, "MadeFailing");
    [[base new] release];
    CHECK_TRACE(".cxx_construct .cxx_destruct");
    CHECK_EQ(class_createInstance(failing, 0), nil);
    CHECK_TRACE(".cxx_construct .cxx_construct .cxx_destruct");
    objc_disposeClassPair(failing);
    objc_disposeClassPair(base);
}

TEST(making_and_disposing_of_a_class_clears_weak_references_to_it)
{
    Class cls = make_class([NSObject class], "MadeWeaklyHeld");
    id weak;
    objc_initWeak(&weak, cls);
    CHECK_EQ(objc_loadWeak(&weak), cls);
    objc_disposeClassPair(cls);
    CHECK_EQ(weak, nil);
}

/* The usual slip: `self` in an instance method, where its class was meant. */
static Class instance_as_class(void) { return (Class)class_createInstance([NSObject class], 64); }

TEST_FATAL(making_a_method_for_an_instance, "which is no known class")
{
    class_addMethod(instance_as_class(), @selector(kind), (IMP)construct, "@@:");
}

TEST_FATAL(making_a_subclass_of_an_instance, "objc_allocateClassPair was given")
{
    objc_allocateClassPair(instance_as_class(), "MadeFromInstance", 0);
}
