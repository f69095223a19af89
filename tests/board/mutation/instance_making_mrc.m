/* instance_making_mrc.m: changes at run time reach the paths that make and end instances. */
#include "../support/support.h"

static void check_aligned(Class cls, size_t alignment)
{
    enum { TRIES = 16 };
    id made[TRIES];
    for (int i = 0; i < TRIES; i++) {
        made[i] = [cls new];
        CHECK_EQ(((uintptr_t)made[i] + ivar_getOffset(class_getInstanceVariable(cls, "line"))) %
                     alignment,
                 0);
    }
    for (int i = 0; i < TRIES; i++)
        [made[i] release];
}

static Class registered_heir(Class parent, const char *name)
{
    Class cls = objc_allocateClassPair(parent, name, 0);
    objc_registerClassPair(cls);
    return cls;
}

BALANCED_TEST(added_ivar_is_aligned_in_heirs_and_duplicates)
{
    Class cls = objc_allocateClassPair(Counted.class, "MadeAligned", 0);
    CHECK(class_addIvar(cls, "line", 8, 8, "q"));
    objc_registerClassPair(cls);
    Class family[] = {registered_heir(cls, "MadeAlignedHeir"),
                      objc_duplicateClass(cls, "MadeAlignedTwin", 0), cls};
    for (int i = 0; i < 3; i++) {
        check_aligned(family[i], 256);
        objc_disposeClassPair(family[i]);
    }
}

SUBCLASS(Mocked, Counted)

static id traced_alloc(Class cls, SEL sel)
{
    (void)sel;
    trace("alloc");
    return class_createInstance(cls, 0);
}

static void allocate_three_ways(void)
{
    [[[Mocked alloc] init] release];
    [[Mocked new] release];
    [[objc_alloc(Mocked.class) init] release];
}

BALANCED_TEST(alloc_follows_a_swapped_metaclass)
{
    allocate_three_ways();
    Class mock = registered_heir(Mocked.class, "AllocMock");
    Class own = object_setClass(Mocked.class, metaclass_of(mock));
    allocate_three_ways();
    CHECK_TRACE("");
    class_addMethod(metaclass_of(mock), @selector(alloc), (IMP)traced_alloc, "@@:");
    allocate_three_ways();
    CHECK_TRACE("alloc alloc alloc");
    object_setClass(Mocked.class, own);
    allocate_three_ways();
    CHECK_TRACE("");
    objc_disposeClassPair(mock);
}

SUBCLASS(Unresolving, Counted)

@interface ResolvingStandIn : NSObject
@end

@implementation ResolvingStandIn
+ (BOOL)resolveInstanceMethod:(SEL)sel
{
    trace("%s", sel_getName(sel));
    return NO;
}
+ (id)retain
{
    trace("retain");
    return self;
}
@end

BALANCED_TEST(resolver_and_counting_follow_a_swapped_metaclass)
{
    Class cls = Unresolving.class;
    Class own = object_setClass(cls, metaclass_of(ResolvingStandIn.class));
    CHECK(!class_respondsToSelector(cls, @selector(lastWords)));
    objc_retain(cls);
    CHECK_TRACE("lastWords retain");
    object_setClass(cls, own);
}

@interface InitializedBeforeSwap : NSObject
@end

@implementation InitializedBeforeSwap
+ (void)initialize
{
    trace("initialize");
}
@end

BALANCED_TEST(class_is_initialized_though_its_metaclass_is_swapped_first)
{
    Class cls = objc_getClass("InitializedBeforeSwap");
    Class own = object_setClass(cls, metaclass_of(Mocked.class));
    [[cls new] release];
    CHECK_TRACE("initialize");
    object_setClass(cls, own);
}

static void dealloc_with_next(id self, SEL sel)
{
    (void)sel;
    [*(id *)object_getIndexedIvars(self) release];
    object_dispose(self);
}

BALANCED_TEST(added_dealloc_takes_bounded_stack)
{
    Class cls = registered_heir(NSObject.class, "MadeLink");
    [[cls new] release];
    class_addMethod(cls, @selector(dealloc), (IMP)dealloc_with_next, "v@:");
    id head = [Counted new];
    for (int i = 0; i < 40000; i++) {
        id link = class_createInstance(cls, sizeof head);
        *(id *)object_getIndexedIvars(link) = head;
        head = link;
    }
    [head release];
    objc_disposeClassPair(cls);
}
