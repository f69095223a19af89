/* over_objc.c: a C subclass of, and a C category on, an Objective-C class. */
#include <objrt/selftest.h>

#include "shapes.h"

OBJRT_DEFINE_CLASS(PCLeaf, PCMiddle, (int, calls));

static long leaf_add(id self, SEL sel, int amount)
{
    (void)sel;
    return OBJRT_SEND_SUPER(PCLeaf, self, add, amount + ++OBJRT_IVAR(PCLeaf, self, calls));
}

static int depth_of_leaf(id self, SEL sel)
{
    (void)sel;
    return OBJRT_SEND_CLASS_SUPER(PCLeaf, self, depth) + 1;
}

OBJRT_INSTANCE_METHODS(PCLeaf, OBJRT_METHOD(add, leaf_add));
OBJRT_CLASS_METHODS(PCLeaf, OBJRT_METHOD(depth, depth_of_leaf));

OBJRT_DEFINE_CATEGORY(PCDoubling, PCMiddle);

static long middle_twice(id self, SEL sel)
{
    (void)sel;
    return 2 * OBJRT_SEND(self, total);
}

OBJRT_INSTANCE_METHODS(PCDoubling, OBJRT_METHOD(twice, middle_twice));

TEST(plain_c_sends_through_objective_c_and_back)
{
    id leaf = OBJRT_SEND(OBJRT_CLASS(PCLeaf), new);
    CHECK_EQ(OBJRT_SEND(leaf, add, 2), 100 + 10 * (2 + 1));
    CHECK_EQ(OBJRT_SEND(leaf, add, 0), 130 + 10 * 2);
    CHECK_STR(OBJRT_SEND(leaf, label), "added 2 times");
    CHECK_EQ(OBJRT_SEND(leaf, negated), -150);
    CHECK_EQ(OBJRT_SEND(OBJRT_CLASS(PCLeaf), depth), 3);
    objc_release(leaf);
}
