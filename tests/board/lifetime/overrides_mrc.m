/* overrides_mrc.m: the fast entry points send real messages to classes that override them. */
#include "../support/support.h"

@interface OverridesCounting : Counted
@property (nonatomic) BOOL refusesWeakLoads, refusesWeakStores;
@end
@implementation OverridesCounting
- (id)retain
{
    trace("retain");
    return [super retain];
}
- (oneway void)release
{
    trace("release");
    [super release];
}
- (id)autorelease
{
    trace("autorelease");
    return [super autorelease];
}
- (BOOL)allowsWeakReference
{
    trace("allows");
    return !_refusesWeakStores && [super allowsWeakReference];
}
- (BOOL)retainWeakReference
{
    trace("retainWeak");
    return !_refusesWeakLoads && [super retainWeakReference];
}
@end

SUBCLASS(OverridesHeir, OverridesCounting)

BALANCED_TEST(overrides_of_counting_are_inherited_and_sent)
{
    @autoreleasepool {
        id obj = [OverridesHeir new];
        objc_release(objc_retain(obj));
        CHECK_TRACE("retain release");
        id slot = nil;
        objc_storeStrong(&slot, obj);
        objc_storeStrong(&slot, obj);
        objc_storeStrong(&slot, nil);
        CHECK_TRACE("retain release");
        objc_retainAutorelease(obj);
        objc_autoreleaseReturnValue(obj);
        CHECK_TRACE("retain autorelease autorelease");
    }
    CHECK_TRACE("release release");
}

BALANCED_TEST(overrides_are_asked_about_weak_references)
{
    OverridesCounting *obj = [OverridesCounting new];
    id weak;
    objc_initWeak(&weak, obj);
    CHECK_TRACE("allows");
    CHECK_EQ(objc_loadWeakRetained(&weak), obj);
    CHECK_TRACE("retainWeak");
    CHECK_EQ([obj retainCount], 2);
    [obj release];

    obj.refusesWeakLoads = YES;
    CHECK_EQ(objc_loadWeakRetained(&weak), nil);
    obj.refusesWeakStores = YES;
    id refused;
    CHECK_EQ(objc_initWeakOrNil(&refused, obj), nil);
    CHECK_EQ(refused, nil);
    [obj release];
    CHECK_EQ(weak, nil);
}

TEST_FATAL(overrides_that_refuse_a_weak_store, "OverridesCounting")
{
    OverridesCounting *obj = [OverridesCounting new];
    obj.refusesWeakStores = YES;
    id weak;
    objc_initWeak(&weak, obj);
}

SUBCLASS(OverridesByCategory, Counted)
@implementation OverridesByCategory (Counting)
- (oneway void)release
{
    trace("release");
    [super release];
}
@end

BALANCED_TEST(overrides_in_a_category_count)
{
    objc_release([OverridesByCategory new]);
    CHECK_TRACE("release");
}

@interface OverridesUninitialized : OverridesCounting
@end
@implementation OverridesUninitialized
+ (void)initialize
{
    trace("initialize");
}
@end

BALANCED_TEST(overrides_count_before_the_class_is_initialized)
{
    id obj = objc_retain(class_createInstance(objc_getClass("OverridesUninitialized"), 0));
    CHECK_TRACE("initialize retain");
    [[obj init] release];
    [obj release];
}

BALANCED_TEST(overrides_follow_a_change_of_class)
{
    id obj = class_createInstance([Counted class], class_getInstanceSize([OverridesHeir class]));
    [[obj init] retain];
    object_setClass(obj, [OverridesHeir class]);
    [obj release];
    object_setClass(obj, [Counted class]);
    [obj release];
    CHECK_TRACE("release");
}

@interface OverridesAlloc : Counted
@end
@implementation OverridesAlloc
+ (id)alloc
{
    trace("alloc");
    return [super alloc];
}
@end

@interface OverridesZone : Counted
@end
@implementation OverridesZone
+ (id)allocWithZone:(struct _NSZone *)zone
{
    trace("zone");
    return [super allocWithZone:zone];
}
@end

SUBCLASS(OverridesZoneHeir, OverridesZone)
@interface OverridesInit : Counted
@end
@implementation OverridesInit
- (id)init
{
    trace("init");
    return [super init];
}
@end

/* The first round meets classes that are not yet initialized. */
BALANCED_TEST(overrides_of_allocation_are_sent)
{
    for (int round = 0; round < 2; round++) {
        [[objc_alloc(objc_getClass("OverridesAlloc")) init] release];
        [objc_alloc_init([OverridesAlloc class]) release];
        [[OverridesAlloc new] release];
        [[objc_allocWithZone([OverridesAlloc class]) init] release];
        CHECK_TRACE("alloc alloc alloc");

        [objc_alloc_init(objc_getClass("OverridesZoneHeir")) release];
        [[objc_alloc([OverridesZoneHeir class]) init] release];
        [[objc_allocWithZone([OverridesZoneHeir class]) init] release];
        [[OverridesZoneHeir new] release];
        CHECK_TRACE("zone zone zone zone");

        [objc_alloc_init(objc_getClass("OverridesInit")) release];
        [[OverridesInit new] release];
        CHECK_TRACE("init init");
    }
}

/* The way Apple's own classes keep a count of their own. */
@interface OverridesPrivately : Counted
@property (nonatomic) BOOL claimsToBeDying;
@end
@implementation OverridesPrivately
- (BOOL)_tryRetain
{
    trace("try");
    return _objc_rootTryRetain(self);
}
- (BOOL)_isDeallocating
{
    return _claimsToBeDying;
}
@end

BALANCED_TEST(overrides_of_the_private_counting_methods_decide_weak_references)
{
    OverridesPrivately *obj = [[OverridesPrivately new] autorelease];
    id weak;
    objc_initWeak(&weak, obj);
    CHECK_EQ(objc_loadWeak(&weak), obj);
    CHECK_TRACE("try");
    objc_destroyWeak(&weak);
    obj.claimsToBeDying = YES;
    CHECK_EQ(objc_initWeakOrNil(&weak, obj), nil);
}

BALANCED_TEST(overrides_hear_nothing_of_a_moved_weak_reference)
{
    id obj = [OverridesCounting new], first, second, moved_first, moved_second;
    objc_initWeak(&first, obj);
    objc_initWeak(&second, obj);
    trace_take();
    objc_moveWeak(&moved_first, &first);
    objc_moveWeak(&moved_second, &second);
    CHECK_TRACE("");
    CHECK(first == nil && second == nil && moved_first == obj && moved_second == obj);
    first = second = obj;
    [obj release];
    CHECK(first != nil && second != nil && moved_first == nil && moved_second == nil);
}
