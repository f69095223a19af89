/* lookup.m: which method a send finds among classes, categories, metaclasses and super. */
#include "../support/support.h"

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@interface LookupBase : Counted
@end
@interface LookupMiddle : LookupBase
@end
@interface LookupLeaf : LookupMiddle
@end
@interface LookupSibling : LookupBase
@end

@implementation LookupBase
- (long)inherited
{
    return 1;
}
- (long)overridden
{
    return 2;
}
- (long)hidden
{
    return 3;
}
- (long)chain
{
    return 1;
}
- (id)receiverSeenByBase
{
    return self;
}
- (SEL)selectorSeen
{
    return _cmd;
}
+ (long)inherited
{
    return -1;
}
+ (long)hidden
{
    return -3;
}
+ (long)chain
{
    return 4;
}
+ (Class)receiverSeenByBase
{
    return self;
}
@end

@implementation LookupBase (Cover)
- (long)hidden
{
    return 30;
}
+ (long)hidden
{
    return -30;
}
@end

@implementation LookupMiddle
- (long)overridden
{
    return 20;
}
- (long)chain
{
    return [super chain] * 10 + 2;
}
+ (long)chain
{
    return [super chain] * 10 + 5;
}
@end

@implementation LookupLeaf
- (long)chain
{
    return [super chain] * 10 + 3;
}
- (id)receiverSeenByBase
{
    return [super receiverSeenByBase];
}
+ (long)chain
{
    return [super chain] * 10 + 6;
}
+ (Class)receiverSeenByBase
{
    return [super receiverSeenByBase];
}
@end

@implementation LookupSibling
- (long)hidden
{
    return 5;
}
@end

@implementation LookupSibling (Super)
- (long)chain
{
    return [super chain] * 10 + 7;
}
+ (long)chain
{
    return [super chain] * 10 + 8;
}
@end

@implementation NSObject (Lookup)
- (long)lookupRootInstanceMethod
{
    return 77;
}
- (long)lookupOnBothSides
{
    return 1;
}
+ (long)lookupOnBothSides
{
    return 2;
}
@end

/* A send takes different routes the first time and later. */
enum { ROUNDS = 3 };

BALANCED_TEST(lookup_finds_the_nearest_method)
{
    for (int round = 0; round < ROUNDS; round++) {
        CHECK_EQ([[LookupLeaf new] inherited], 1);
        CHECK_EQ([[LookupLeaf new] overridden], 20);
        CHECK_EQ([[LookupBase new] overridden], 2);
        CHECK_EQ([[LookupSibling new] overridden], 2);
        CHECK_EQ([LookupLeaf inherited], -1);
        CHECK_EQ([[LookupLeaf new] selectorSeen], @selector(selectorSeen));
    }
}

BALANCED_TEST(lookup_prefers_a_category)
{
    for (int round = 0; round < ROUNDS; round++) {
        CHECK_EQ([[LookupBase new] hidden], 30);
        CHECK_EQ([[LookupLeaf new] hidden], 30);
        CHECK_EQ([LookupLeaf hidden], -30);
        CHECK_EQ([[LookupSibling new] hidden], 5);
    }
}

TEST(lookup_metaclasses_lead_to_the_root_class)
{
    Class root_meta = metaclass_of([NSObject class]);
    Class meta = metaclass_of([LookupLeaf class]);
    CHECK(class_isMetaClass(meta));
    CHECK_EQ(meta, objc_getMetaClass("LookupLeaf"));
    CHECK_EQ(class_getSuperclass(meta), metaclass_of([LookupMiddle class]));
    CHECK_EQ(metaclass_of(meta), root_meta);
    CHECK_EQ(metaclass_of(root_meta), root_meta);
    CHECK_EQ(class_getSuperclass(root_meta), [NSObject class]);
    CHECK_EQ(class_getSuperclass([NSObject class]), Nil);
}

TEST(lookup_root_instance_methods_answer_class_messages)
{
    for (int round = 0; round < ROUNDS; round++) {
        CHECK_EQ([LookupLeaf lookupRootInstanceMethod], 77);
        CHECK_EQ([metaclass_of([LookupLeaf class]) lookupRootInstanceMethod], 77);
        CHECK_EQ([LookupLeaf lookupOnBothSides], 2);
        CHECK_EQ([[NSObject new] lookupOnBothSides], 1);
    }
}

BALANCED_TEST(lookup_super_starts_above_the_calling_class)
{
    LookupLeaf *leaf = [LookupLeaf new];
    for (int round = 0; round < ROUNDS; round++) {
        CHECK_EQ([leaf chain], 123);
        CHECK_EQ([LookupLeaf chain], 456);
        CHECK_EQ([[LookupSibling new] chain], 17);
        CHECK_EQ([LookupSibling chain], 48);
        CHECK_EQ([leaf receiverSeenByBase], leaf);
        CHECK_EQ([LookupLeaf receiverSeenByBase], [LookupLeaf class]);
    }
}

static long send_super(IMP messenger, id receiver, Class cls, SEL sel)
{
    struct objc_super target = {receiver, cls};
    return ((long (*)(struct objc_super *, SEL))messenger)(&target, sel);
}

BALANCED_TEST(lookup_super_messengers_differ_by_one_class)
{
    LookupLeaf *leaf = [LookupLeaf new];
    for (int round = 0; round < ROUNDS; round++) {
        CHECK_EQ(send_super(objc_msgSendSuper, leaf, [LookupMiddle class], @selector(chain)), 12);
        CHECK_EQ(send_super(objc_msgSendSuper2, leaf, [LookupMiddle class], @selector(chain)), 1);
    }
}

TEST(lookup_super_messengers_do_not_check_for_nil)
{
    CHECK_EQ([LookupLeaf inherited], -1);
    CHECK_EQ(send_super(objc_msgSendSuper, nil, [LookupLeaf class], @selector(overridden)), 20);
    CHECK_EQ(send_super(objc_msgSendSuper2, nil, [LookupLeaf class], @selector(overridden)), 20);
}

BALANCED_TEST(lookup_method_invoke_calls_the_given_method)
{
    long (*invoke)(id, Method) = (long (*)(id, Method))method_invoke;
    Class base = [LookupBase class];
    LookupLeaf *leaf = [LookupLeaf new];
    CHECK_EQ(invoke(leaf, class_getInstanceMethod(base, @selector(overridden))), 2);
    CHECK_EQ(invoke(leaf, class_getInstanceMethod(base, @selector(selectorSeen))),
             @selector(selectorSeen));
}

TEST_FATAL(lookup_through_an_unknown_isa, "no known class")
{
    static uintptr_t no_class[32];
    memset(no_class, 0xa8, sizeof no_class);
    uintptr_t no_object[2] = {(uintptr_t)no_class};
    send_long((__bridge id)(void *)no_object, @selector(inherited));
}
