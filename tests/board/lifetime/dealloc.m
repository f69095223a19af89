/* dealloc.m: the order in which a dying object is taken apart under ARC. */
#include "../support/support.h"

@interface DeallocBase : Counted
@property (nonatomic) id baseIvar;
@end
@implementation DeallocBase
- (void)dealloc
{
    trace("base");
}
@end

/* Has no .cxx_destruct of its own, and must not run its superclass's a second time. */
@interface DeallocPlain : DeallocBase
@end
@implementation DeallocPlain
@end

@interface DeallocLeaf : DeallocPlain
@property (nonatomic) id leafIvar;
@end
@implementation DeallocLeaf
- (void)dealloc
{
    trace("leaf");
}
@end

static char key;

BALANCED_TEST(dealloc_then_ivars_leaf_first_then_associations)
{
    @autoreleasepool {
        DeallocLeaf *obj = [DeallocLeaf new];
        objc_setAssociatedObject(obj, &key, [[Traced alloc] initWithNumber:3],
                                 OBJC_ASSOCIATION_RETAIN);
        obj.baseIvar = [[Traced alloc] initWithNumber:2];
        obj.leafIvar = [[Traced alloc] initWithNumber:1];
    }
    CHECK_TRACE("leaf base 1 2 3");
}

BALANCED_TEST(dealloc_destroys_inherited_ivars)
{
    [DeallocPlain new].baseIvar = [[Traced alloc] initWithNumber:2];
    CHECK_TRACE("base 2");
}

BALANCED_TEST(dealloc_zeroes_weak_references_after_associations_go)
{
    static __weak id weak;
    const volatile uintptr_t *slot = (const volatile uintptr_t *)(void *)&weak;
    @autoreleasepool {
        Counted *owner = [Counted new];
        Dying *value = [Dying new];
        value.lastWords = ^(__unsafe_unretained Dying *dying) {
            (void)dying;
            trace("slot:%d load:%d", *slot != 0, weak != nil);
        };
        objc_setAssociatedObject(owner, &key, value, OBJC_ASSOCIATION_RETAIN);
        weak = owner;
        value = nil;
        keep_until_here(owner);
    }
    CHECK_TRACE("slot:1 load:0");
    CHECK_EQ(*slot, 0);
}

struct holds_objects {
    id strong;
    __weak id weak;
};

BALANCED_TEST(dealloc_of_objects_in_c_structs)
{
    @autoreleasepool {
        struct holds_objects first = {[[Traced alloc] initWithNumber:1], nil};
        first.weak = first.strong;
        struct holds_objects second = first;
        first.strong = nil;
        CHECK_EQ(second.weak, second.strong);
        CHECK_TRACE("");
    }
    CHECK_TRACE("1");
}

/* clang 14 and 15 copy such a property as bytes, and objrt-link refuses the result. */
#if __clang_major__ > 15
@interface DeallocStructHolder : Counted
@property (atomic) struct holds_objects objects;
@end
@implementation DeallocStructHolder
@end

BALANCED_TEST(dealloc_of_objects_in_an_atomic_struct_property)
{
    @autoreleasepool {
        DeallocStructHolder *holder = [DeallocStructHolder new];
        holder.objects = (struct holds_objects){[[Traced alloc] initWithNumber:1], holder};
        CHECK_EQ(holder.objects.weak, holder);
        CHECK_TRACE("");
    }
    CHECK_TRACE("1");
}
#endif
