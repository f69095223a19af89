/* reentry_mrc.m: user code that the runtime calls may use the very slot that is being read. */
#include "../support/support.h"

@interface ReentryHolder : Counted {
  @public
    id weak;
}
@property (atomic, retain) id value;
@end
@implementation ReentryHolder
@end

static ReentryHolder *holder;
static char key;

static void use_every_slot(void)
{
    static BOOL inside;
    if (inside)
        return;
    inside = YES;
    keep_until_here(holder.value);
    keep_until_here(objc_getAssociatedObject(holder, &key));
    keep_until_here(objc_loadWeak(&holder->weak));
    @synchronized(holder) {
        trace("reentered");
    }
    inside = NO;
}

/* Counts for itself, so that retaining one is a message, and the first starts +initialize. */
@interface ReentryValue : NSObject
@end
@implementation ReentryValue
+ (void)initialize
{
    if (self != [ReentryValue class])
        use_every_slot();
}
- (id)retain
{
    return [super retain];
}
@end

SUBCLASS(ReentryInProperty, ReentryValue)
SUBCLASS(ReentryInAssociation, ReentryValue)
SUBCLASS(ReentryInWeak, ReentryValue)

static id uninitialized_instance(const char *name)
{
    holder = [[ReentryHolder new] autorelease];
    return class_createInstance(objc_getClass(name), 0);
}

BALANCED_TEST(reentry_from_initialize_started_by_an_atomic_getter)
{
    id value = uninitialized_instance("ReentryInProperty");
    object_setInstanceVariable(holder, "_value", value);
    CHECK_EQ(holder.value, value);
    CHECK_TRACE("reentered");
    holder.value = nil;
}

BALANCED_TEST(reentry_from_initialize_started_by_an_association)
{
    id value = uninitialized_instance("ReentryInAssociation");
    objc_setAssociatedObject(holder, &key, value, OBJC_ASSOCIATION_RETAIN);
    CHECK_EQ(objc_getAssociatedObject(holder, &key), value);
    CHECK_TRACE("reentered");
    [value release];
}

BALANCED_TEST(reentry_from_initialize_started_by_a_weak_store)
{
    id value = uninitialized_instance("ReentryInWeak");
    objc_storeWeak(&holder->weak, value);
    CHECK_TRACE("reentered");
    [value release];
    CHECK_EQ(holder->weak, nil);
}

@interface ReentryOnRetain : Counted
@end
@implementation ReentryOnRetain
- (id)retain
{
    use_every_slot();
    return [super retain];
}
- (BOOL)retainWeakReference
{
    use_every_slot();
    return [super retainWeakReference];
}
@end

BALANCED_TEST(reentry_from_an_objects_own_counting)
{
    holder = [[ReentryHolder new] autorelease];
    id value = [ReentryOnRetain new];
    @autoreleasepool {
        holder.value = value;
        objc_setAssociatedObject(holder, &key, value, OBJC_ASSOCIATION_RETAIN);
        objc_storeWeak(&holder->weak, value);
        trace_take();
        CHECK_EQ(holder.value, value);
        CHECK_EQ(objc_getAssociatedObject(holder, &key), value);
        CHECK_EQ(objc_loadWeak(&holder->weak), value);
        CHECK_TRACE("reentered reentered reentered");
    }
    holder.value = nil;
    objc_removeAssociatedObjects(holder);
    [value release];
}
