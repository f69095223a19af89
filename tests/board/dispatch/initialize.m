/* initialize.m: when +initialize is sent, to whom and how often. Each test has its own classes. */
#include "../support/support.h"

#pragma clang diagnostic ignored "-Wobjc-protocol-method-implementation"

@interface InitTracing : Counted
@end
@implementation InitTracing
+ (void)initialize
{
    if (self != [InitTracing class])
        trace("%s", class_getName(self));
}
+ (long)answer
{
    return 42;
}
- (long)answer
{
    return 43;
}
@end

SUBCLASS(InitTop, InitTracing)
@interface InitMiddle : InitTop
@end
@implementation InitMiddle
+ (void)initialize
{
    trace("own:%s", class_getName(self));
}
@end

SUBCLASS(InitBottom, InitMiddle)
SUBCLASS(InitUnused, InitTop)

BALANCED_TEST(initialize_runs_once_for_each_class_superclass_first)
{
    CHECK_EQ([InitBottom answer], 42);
    CHECK_TRACE("InitTop own:InitMiddle own:InitBottom");
    CHECK_EQ([InitTop answer] + [InitMiddle answer] + [[InitBottom new] answer], 127);
    CHECK_TRACE("");
}

@interface InitReplaced : InitTracing
@end
@implementation InitReplaced
+ (void)initialize
{
    trace("class");
}
@end

@implementation InitReplaced (Category)
+ (void)initialize
{
    trace("category");
}
@end

BALANCED_TEST(initialize_of_a_category_replaces_that_of_the_class)
{
    [InitReplaced answer];
    CHECK_TRACE("category");
}

SUBCLASS(InitExplicit, InitTracing)

BALANCED_TEST(initialize_sent_explicitly_runs_twice)
{
    [InitExplicit initialize];
    CHECK_TRACE("InitExplicit InitExplicit");
}

@interface InitReentrant : InitTracing
@end
@implementation InitReentrant
+ (void)initialize
{
    trace("%ld %ld", [self answer], [[self new] answer]);
}
@end

BALANCED_TEST(initialize_may_message_its_own_class)
{
    [InitReentrant answer];
    CHECK_TRACE("42 43");
}

@interface InitCluster : InitTracing
@end
@interface InitClusterMember : InitCluster
@end
@implementation InitClusterMember
+ (void)initialize
{
    trace("member");
}
@end

@implementation InitCluster
+ (void)initialize
{
    trace("begin");
    trace("%ld", [InitClusterMember answer]);
    trace("end");
}
@end

BALANCED_TEST(initialize_may_use_the_subclass_that_caused_it)
{
    CHECK_EQ([InitClusterMember answer], 42);
    CHECK_TRACE("begin member 42 end");
}

@interface InitPing : InitTracing
@end
@interface InitPong : InitTracing
@end
@implementation InitPong
+ (void)initialize
{
    trace("pong:%ld", [InitPing answer]);
}
@end

@implementation InitPing
+ (void)initialize
{
    trace("ping:%ld", [InitPong answer]);
}
@end

BALANCED_TEST(initialize_methods_may_use_each_other_in_one_context)
{
    [InitPing answer];
    CHECK_TRACE("pong:42 ping:42");
}

@interface InitThrowing : InitTracing
@end
@implementation InitThrowing
+ (void)initialize
{
    trace("%s", class_getName(self));
    if (self == [InitThrowing class])
        @throw [[Counted alloc] initWithNumber:7];
}
@end

SUBCLASS(InitBelowThrowing, InitThrowing)

BALANCED_TEST(initialize_that_throws_is_not_retried)
{
    Counted *thrown = thrown_by(^{
        [InitBelowThrowing answer];
    });
    CHECK_EQ(thrown.number, 7);
    CHECK_TRACE("InitThrowing");
    CHECK_EQ([InitThrowing answer], 42);
    CHECK_TRACE("");
    CHECK_EQ([InitBelowThrowing answer], 42);
    CHECK_TRACE("InitBelowThrowing");
}

SUBCLASS(InitInspected, InitTracing)

BALANCED_TEST(initialize_is_not_caused_by_looking_at_a_class)
{
    Class cls = objc_getClass("InitInspected");
    CHECK(class_respondsToSelector(cls, @selector(answer)));
    CHECK(class_getInstanceMethod(cls, @selector(answer)));
    CHECK(class_getClassMethod(cls, @selector(answer)));
    CHECK(class_getInstanceSize(cls) > 0);
    CHECK_TRACE("");
    CHECK(class_getMethodImplementation(cls, @selector(answer)));
    CHECK_TRACE("InitInspected");
}

SUBCLASS(InitByInstance, InitTracing)
SUBCLASS(InitByAlloc, InitTracing)
SUBCLASS(InitBySetClass, InitTracing)
SUBCLASS(InitByWeakStore, InitTracing)

BALANCED_TEST(initialize_is_caused_by_a_message_to_an_instance)
{
    id instance = class_createInstance(objc_getClass("InitByInstance"), 0);
    CHECK_EQ([[instance init] answer], 43);
    CHECK_TRACE("InitByInstance");
}

BALANCED_TEST(initialize_is_caused_by_alloc)
{
    InitByAlloc *instance = [InitByAlloc alloc];
    CHECK_TRACE("InitByAlloc");
    CHECK([instance init]);
}

BALANCED_TEST(initialize_is_caused_by_object_set_class)
{
    id instance = [InitTracing new];
    object_setClass(instance, objc_getClass("InitBySetClass"));
    CHECK_TRACE("InitBySetClass");
}

BALANCED_TEST(initialize_is_caused_by_a_weak_store)
{
    id instance = class_createInstance(objc_getClass("InitByWeakStore"), 0);
    __weak id weak = instance;
    CHECK_TRACE("InitByWeakStore");
    CHECK_EQ(weak, [instance init]);
}
