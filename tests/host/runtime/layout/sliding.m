/* sliding.m: subclasses that work, with the same object code, however large Base turns out. */
#include "base.h"
#include <objc/runtime.h>
#include <objrt/selftest.h>

@interface Middle : Base {
  @public
    char first;
    unsigned : 2;
    unsigned bits : 5;
    id strong;
    long double aligned;
}
@property (atomic) id atomic;
@end
@implementation Middle
@end

@interface Leaf : Middle {
  @public
    __weak id weak;
    char last;
}
@end
@implementation Leaf
@end

static Ivar ivar(const char *name) { return class_getInstanceVariable([Leaf class], name); }
static ptrdiff_t offset(const char *name) { return ivar_getOffset(ivar(name)); }

TEST(ivars_move_together_and_stay_aligned)
{
    printf("# first at %td\n", offset("first"));
    CHECK_EQ(offset("strong") - offset("first"), 8);
    CHECK_EQ(offset("aligned") % 16, 0);
    CHECK(offset("weak") > offset("_atomic"));
    CHECK_EQ(class_getInstanceSize([Leaf class]), offset("last") + 8);
}

TEST(no_ivar_overlaps_another)
{
    Leaf *leaf = [Leaf new];
    [leaf fillBase];
    leaf->first = 1;
    leaf->bits = 31;
    leaf->aligned = 2;
    leaf->last = 3;
    leaf->weak = leaf.atomic = leaf->strong = [NSObject new];
    CHECK([leaf baseIsIntact]);
    CHECK(leaf->first == 1 && leaf->bits == 31 && leaf->aligned == 2 && leaf->last == 3);
    CHECK(leaf->weak == leaf->strong && leaf.atomic == leaf->strong);
}

TEST(ownership_follows_the_moved_ivars)
{
    Leaf *leaf = [Leaf new];
    @autoreleasepool {
        object_setIvar(leaf, ivar("strong"), [NSObject new]);
        object_setIvar(leaf, ivar("weak"), leaf->strong);
    }
    @autoreleasepool {
        CHECK(leaf->weak);
    }
    leaf->strong = nil;
    CHECK_EQ(leaf->weak, nil);
}
