/* fast_paths_mrc.m: overrides made at run time reach objc_retain, objc_release and objc_alloc. */
#include "mutation.h"

/* An override that traces its selector, then does what NSObject does. */
static id trace_and_inherit(id self, SEL sel, void *zone)
{
    trace("%s", sel_getName(sel));
    Class root = object_isClass(self) ? metaclass_of([NSObject class]) : [NSObject class];
    return ((id(*)(id, SEL, void *))class_getMethodImplementation(root, sel))(self, sel, zone);
}

static void override(Class cls, SEL sel)
{
    CHECK(class_addMethod(cls, sel, (IMP)trace_and_inherit, "@@:"));
}

SUBCLASS(FastCounting, Counted)
SUBCLASS(FastCountingChild, FastCounting)

BALANCED_TEST(fast_paths_notice_counting_added_while_instances_live)
{
    id obj = [FastCountingChild new];
    objc_release(objc_retain(obj));
    override([FastCounting class], @selector(retain));
    override([FastCounting class], @selector(release));
    override([FastCounting class], @selector(autorelease));
    @autoreleasepool {
        objc_autorelease(objc_retain(obj));
    }
    objc_release(obj);
    CHECK_TRACE("retain autorelease release release");

    Class later = make_class([FastCountingChild class], "FastCountingLater");
    objc_release([later new]);
    CHECK_TRACE("release");
    objc_disposeClassPair(later);
}

SUBCLASS(FastAllocation, Counted)
SUBCLASS(FastAllocationChild, FastAllocation)

BALANCED_TEST(fast_paths_notice_added_allocation)
{
    Class child = [FastAllocationChild class];
    [objc_alloc_init(child) release];
    override(metaclass_of([FastAllocation class]), @selector(allocWithZone:));
    [objc_alloc_init(child) release];
    [[child new] release];
    CHECK_TRACE("allocWithZone: allocWithZone:");
    override(metaclass_of(child), @selector(alloc));
    [[objc_alloc(child) init] release];
    CHECK_TRACE("alloc allocWithZone:");
}

SUBCLASS(FastAdopter, Counted)
SUBCLASS(FastAdopted, Counted)
SUBCLASS(FastAdoptedChild, FastAdopted)

BALANCED_TEST(fast_paths_notice_a_new_superclass)
{
    override([FastAdopter class], @selector(release));
    override(metaclass_of([FastAdopter class]), @selector(alloc));
    objc_release(objc_alloc_init([FastAdoptedChild class]));
    CHECK_TRACE("");
    class_setSuperclass([FastAdopted class], [FastAdopter class]);
    objc_release(objc_alloc_init([FastAdoptedChild class]));
    CHECK_TRACE("alloc release");
}
