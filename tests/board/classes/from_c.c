/* from_c.c: plain C gets from the one header what it gets from Apple's. */
#include <objc/runtime.h>

struct shared_with_objc {
    __unsafe_unretained Class cls;
};

static unsigned count_methods(struct shared_with_objc shared)
{
    unsigned count;
    free((void *)class_copyMethodList(shared.cls, &count));
    return count;
}

#include <objrt/selftest.h>

TEST(c_frees_what_the_runtime_copies)
{
    CHECK_EQ(count_methods((struct shared_with_objc){objc_getClass("Protocol")}), 2);
}

TEST(c_gives_yes_and_no_the_type_bool)
{
    CHECK(_Generic(YES, BOOL: YES, default: NO));
    CHECK(_Generic(NO, BOOL: !NO, default: NO));
}
