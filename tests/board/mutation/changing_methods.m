/* changing_methods.m: adding, replacing and exchanging methods, and whom each change reaches. */
#include "mutation.h"

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

/* Each test changes its own selectors. */
@interface ChangedBase : NSObject
@end
@implementation ChangedBase
- (long)toOverride
{
    return 100;
}
- (long)toReplace
{
    return 101;
}
- (long)toReplaceBelow
{
    return 102;
}
- (long)toSet
{
    return 103;
}
+ (long)toSet
{
    return 104;
}
- (long)left
{
    return 105;
}
+ (long)right
{
    return 106;
}
- (long)wrapped
{
    return 107;
}
- (long)wrapper
{
    return 1000 + [self wrapper];
}
- (long)toHide
{
    return 108;
}
- (long)toForward
{
    return 109;
}
- (id)forwardingTargetForSelector:(SEL)sel
{
    return objc_getClass("ChangedFallback");
}
@end

@implementation ChangedBase (Category)
- (long)inCategory
{
    return 110;
}
- (long)toHide
{
    return 111;
}
@end

SUBCLASS(ChangedMiddle, ChangedBase)

@interface ChangedLeaf : ChangedMiddle
@end
@implementation ChangedLeaf
- (long)superToOverride
{
    return [super toOverride];
}
@end

@interface ChangedFallback : NSObject
@end
@implementation ChangedFallback
+ (long)toAdd
{
    return -1;
}
+ (long)toForward
{
    return -2;
}
@end

static long leaf_gives(SEL sel) { return send_long([ChangedLeaf new], sel); }

static Method base_method(SEL sel) { return class_getInstanceMethod([ChangedBase class], sel); }

TEST(changing_add_overrides_an_inherited_method)
{
    SEL sel = @selector(toOverride);
    CHECK_EQ(leaf_gives(sel) + leaf_gives(@selector(superToOverride)), 200);
    CHECK(class_addMethod([ChangedMiddle class], sel, imp_numbered(1), LONG_METHOD));
    CHECK_EQ(leaf_gives(sel), 1);
    CHECK_EQ(leaf_gives(@selector(superToOverride)), 1);
    CHECK_EQ([[ChangedBase new] toOverride], 100);

    CHECK(!class_addMethod([ChangedMiddle class], sel, imp_numbered(2), LONG_METHOD));
    CHECK(!class_addMethod([ChangedBase class], sel, imp_numbered(2), LONG_METHOD));
    CHECK(!class_addMethod([ChangedBase class], @selector(inCategory), imp_numbered(2), ""));
    CHECK_EQ(leaf_gives(sel), 1);
}

TEST(changing_add_ends_forwarding)
{
    CHECK_EQ(leaf_gives(@selector(toAdd)), -1);
    CHECK(![ChangedLeaf instancesRespondToSelector:@selector(toAdd)]);
    CHECK(class_addMethod([ChangedBase class], @selector(toAdd), imp_numbered(3), LONG_METHOD));
    CHECK_EQ(leaf_gives(@selector(toAdd)), 3);
    CHECK([ChangedLeaf instancesRespondToSelector:@selector(toAdd)]);
}

TEST(changing_the_root_class_reaches_every_metaclass)
{
    SEL sels[] = { @selector(addedToTheRoot), numbered_selector("addedToTheRoot", 1) };
    for (int i = 0; i < 2; i++) {
        CHECK(![ChangedLeaf respondsToSelector:sels[i]]);
        CHECK(class_addMethod([NSObject class], sels[i], imp_numbered(4), LONG_METHOD));
        CHECK_EQ(send_long([ChangedLeaf class], sels[i]), 4);
        method_setImplementation(base_method(sels[i]), imp_numbered(5));
        CHECK_EQ(send_long([ChangedLeaf class], sels[i]), 5);
        CHECK_EQ(leaf_gives(sels[i]), 5);
    }
}

TEST(changing_add_copies_the_types)
{
    char types[] = LONG_METHOD;
    class_addMethod([ChangedBase class], @selector(typed), imp_numbered(6), types);
    class_addMethod([ChangedBase class], @selector(untyped), imp_numbered(6), NULL);
    types[0] = 'v';
    CHECK_STR(method_getTypeEncoding(base_method(@selector(typed))), LONG_METHOD);
    CHECK_STR(method_getTypeEncoding(base_method(@selector(untyped))), "");
}

TEST(changing_replace_keeps_the_handle_and_the_types)
{
    SEL sel = @selector(toReplace);
    Method method = base_method(sel);
    CHECK_EQ(leaf_gives(sel), 101);
    IMP old = class_replaceMethod([ChangedBase class], sel, imp_numbered(7), "v@:");
    CHECK_EQ(call_long(old, nil, sel), 101);
    CHECK_EQ(leaf_gives(sel), 7);
    CHECK_EQ(base_method(sel), method);
    CHECK_EQ(method_getImplementation(method), imp_numbered(7));
    CHECK_EQ(class_getMethodImplementation([ChangedLeaf class], sel), imp_numbered(7));
    CHECK_EQ(((long (*)(id, Method))method_invoke)([ChangedLeaf new], method), 7);
    CHECK_STR(method_getTypeEncoding(method), "q16@0:8");
}

TEST(changing_replace_adds_where_the_method_is_inherited)
{
    SEL sel = @selector(toReplaceBelow);
    CHECK_EQ(class_replaceMethod([ChangedMiddle class], sel, imp_numbered(8), LONG_METHOD), NULL);
    CHECK_EQ(leaf_gives(sel), 8);
    CHECK_EQ([[ChangedBase new] toReplaceBelow], 102);
}

TEST(changing_an_inherited_handle_changes_the_ancestor)
{
    SEL sel = @selector(toSet);
    CHECK_EQ(leaf_gives(sel) + [ChangedLeaf toSet], 207);
    Method inherited = class_getInstanceMethod([ChangedLeaf class], sel);
    IMP old = method_setImplementation(inherited, imp_numbered(9));
    method_setImplementation(class_getClassMethod([ChangedLeaf class], sel), imp_numbered(10));
    CHECK_EQ([[ChangedBase new] toSet], 9);
    CHECK_EQ([ChangedMiddle toSet], 10);
    CHECK_EQ(method_setImplementation(inherited, old), imp_numbered(9));
    CHECK_EQ(leaf_gives(sel), 103);
}

TEST(changing_exchange_crosses_from_instance_to_class)
{
    Method left = base_method(@selector(left));
    Method right = class_getClassMethod([ChangedBase class], @selector(right));
    for (int round = 0; round < 4; round++) {
        CHECK_EQ([[ChangedLeaf new] left], round % 2 ? 106 : 105);
        CHECK_EQ([ChangedLeaf right], round % 2 ? 105 : 106);
        method_exchangeImplementations(left, right);
        method_exchangeImplementations(left, left);
    }
}

TEST(changing_exchange_swizzles)
{
    method_exchangeImplementations(base_method(@selector(wrapped)),
                                   base_method(@selector(wrapper)));
    CHECK_EQ(leaf_gives(@selector(wrapped)), 1107);
}

TEST(changing_a_hidden_method_changes_no_send)
{
    Method *methods = class_copyMethodList([ChangedBase class], NULL);
    int changed = 0;
    for (Method *method = methods; *method; method++) {
        if (method_getName(*method) == @selector(toHide) &&
            *method != base_method(@selector(toHide)))
            changed += method_setImplementation(*method, imp_numbered(11)) != NULL;
    }
    free(methods);
    CHECK_EQ(changed, 1);
    CHECK_EQ(leaf_gives(@selector(toHide)), 111);
}

/* Mocking libraries do this. */
TEST(changing_a_method_to_the_forwarder)
{
    SEL sel = @selector(toForward);
    IMP old = class_replaceMethod([ChangedBase class], sel, _objc_msgForward, LONG_METHOD);
    CHECK_EQ(leaf_gives(sel), -2);
    CHECK_EQ(leaf_gives(sel), -2);
    CHECK_EQ(class_replaceMethod([ChangedBase class], sel, old, LONG_METHOD), _objc_msgForward);
    CHECK_EQ(leaf_gives(sel), 109);
}

TEST(changing_add_takes_a_block_imp)
{
    IMP imp = imp_implementationWithBlock(^(ChangedBase *self) {
        return -[self inCategory];
    });
    CHECK(class_addMethod([ChangedBase class], @selector(fromBlock), imp, LONG_METHOD));
    CHECK_EQ(leaf_gives(@selector(fromBlock)), -110);
    method_setImplementation(base_method(@selector(fromBlock)), imp_numbered(0));
    CHECK(imp_removeBlock(imp));
}

@interface NullParent : NSObject
@end
@implementation NullParent
- (long)nullAdded
{
    return 1;
}
- (long)nullReplaced
{
    return 2;
}
@end

SUBCLASS(NullChild, NullParent)

TEST(changing_by_adding_a_null_imp_forwards)
{
    Class cls = [NullChild class];
    CHECK(class_addMethod(cls, @selector(nullAdded), (IMP){0}, LONG_METHOD));
    CHECK_EQ(class_replaceMethod(cls, @selector(nullReplaced), (IMP){0}, LONG_METHOD), NULL);
    CHECK_EQ(class_getMethodImplementation(cls, @selector(nullAdded)), _objc_msgForward);
    CHECK(raises_unrecognized("-[NullChild nullReplaced]", ^{
        [[NullChild new] nullReplaced];
    }));
    /* A method that the class has keeps its IMP. */
    CHECK_EQ(class_replaceMethod([NullParent class], @selector(nullAdded), (IMP){0}, ""), NULL);
    CHECK_EQ([[NullParent new] nullAdded], 1);
}

TEST(changing_nothing)
{
    Method method = base_method(@selector(inCategory));
    CHECK(!class_addMethod(Nil, @selector(left), imp_numbered(0), LONG_METHOD));
    CHECK_EQ(class_replaceMethod(Nil, @selector(left), imp_numbered(0), LONG_METHOD), NULL);
    CHECK_EQ(method_setImplementation(NULL, imp_numbered(0)), NULL);
    CHECK_EQ(method_setImplementation(method, NULL), NULL);
    method_exchangeImplementations(method, NULL);
    method_exchangeImplementations(NULL, method);
    CHECK_EQ(leaf_gives(@selector(inCategory)), 110);
}

static const uintptr_t high_address = (uintptr_t)1 << 32 | 0x1000;

TEST_FATAL(changing_add_of_an_imp_above_4_gib, "4 GiB")
{
    class_addMethod([ChangedBase class], @selector(tooHigh), (IMP)high_address, LONG_METHOD);
}

TEST_FATAL(changing_set_of_an_imp_above_4_gib, "4 GiB")
{
    method_setImplementation(base_method(@selector(left)), (IMP)high_address);
}
