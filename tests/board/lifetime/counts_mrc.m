/* counts_mrc.m: reference counts, and the one -dealloc at the end of them. */
#include "../support/support.h"

BALANCED_TEST(counts_follow_functions_and_messages_alike)
{
    Traced *obj = [[Traced alloc] initWithNumber:1];
    CHECK_EQ([obj retainCount], 1);
    CHECK_EQ(objc_retain(obj), obj);
    CHECK_EQ(send_long(obj, @selector(retain)), obj);
    CHECK_EQ(_objc_rootRetain(obj), obj);
    CHECK(_objc_rootTryRetain(obj));
    CHECK(!_objc_rootIsDeallocating(obj));
    CHECK_EQ([obj retainCount], 5);
    objc_release(obj);
    send_long(obj, @selector(release));
    _objc_rootRelease(obj);
    [obj release];
    CHECK_EQ(_objc_rootRetainCount(obj), 1);
    CHECK_TRACE("");
    [obj release];
    CHECK_TRACE("1");
}

BALANCED_TEST(counts_may_be_large)
{
    enum { MANY = 70000 };
    Traced *obj = [[Traced alloc] initWithNumber:1];
    for (int i = 0; i < MANY; i++)
        [obj retain];
    CHECK_EQ([obj retainCount], MANY + 1);
    CHECK_EQ([obj class], [Traced class]);
    for (int i = 0; i < MANY; i++)
        [obj release];
    CHECK_TRACE("");
    [obj release];
    CHECK_TRACE("1");
}

TEST(counts_accept_nil)
{
    id volatile nothing = nil;
    CHECK_EQ(objc_retain(nothing), nil);
    objc_release(nothing);
    CHECK_EQ(objc_autorelease(nothing), nil);
    CHECK_EQ(objc_retainAutorelease(nothing), nil);
    CHECK_EQ(objc_retainBlock(nothing), nil);
    CHECK_EQ(objc_autoreleaseReturnValue(nothing), nil);
    CHECK_EQ(objc_retainAutoreleaseReturnValue(nothing), nil);
    CHECK_EQ(objc_retainAutoreleasedReturnValue(nothing), nil);
    CHECK_EQ(objc_claimAutoreleasedReturnValue(nothing), nil);
    CHECK_EQ(objc_unsafeClaimAutoreleasedReturnValue(nothing), nil);
    CHECK_EQ(objc_alloc(nothing), nil);
    CHECK_EQ(objc_allocWithZone(nothing), nil);
    CHECK_EQ(objc_alloc_init(nothing), nil);
}

BALANCED_TEST(counts_do_not_apply_to_classes)
{
    Class cls = [Counted class];
    uintptr_t isa = ((struct objc_object *)cls)->isa;
    CHECK_EQ([cls retain], cls);
    CHECK_EQ([cls autorelease], cls);
    for (int i = 0; i < 3; i++) {
        objc_release(cls);
        send_long(cls, @selector(release));
    }
    CHECK_EQ([cls retainCount], NSUIntegerMax);
    CHECK_EQ(((struct objc_object *)cls)->isa, isa);
}

BALANCED_TEST(counts_cannot_bring_back_a_dying_object)
{
    Dying *obj = [Dying new];
    obj.lastWords = ^(Dying *dying) {
        trace("dealloc");
        CHECK(_objc_rootIsDeallocating(dying));
        CHECK(!_objc_rootTryRetain(dying));
        CHECK(![dying allowsWeakReference] && ![dying retainWeakReference]);
        [[dying retain] release];
        [[dying retain] autorelease];
        objc_retainAutoreleaseReturnValue(dying);
        [dying retain];
        CHECK(_objc_rootIsDeallocating(dying));
    };
    @autoreleasepool {
        [obj release];
        CHECK_TRACE("dealloc");
        /* This takes the dead object's memory, so a stale entry in the pool would release it. */
        obj = [Dying new];
    }
    CHECK_EQ([obj retainCount], 1);
    [obj release];
}

BALANCED_TEST(counts_store_strong_releases_the_old_value_last)
{
    __block id slot = nil;
    __block Counted *next = [[Counted new] autorelease];
    Dying *first = [Dying new];
    first.lastWords = ^(Dying *dying) {
        (void)dying;
        trace("stored:%d count:%lu", slot == next, [next retainCount]);
    };
    objc_storeStrong(&slot, first);
    [first release];
    objc_storeStrong(&slot, slot);
    CHECK_TRACE("");
    objc_storeStrong(&slot, next);
    CHECK_TRACE("stored:1 count:2");
    objc_storeStrong(&slot, nil);
}
