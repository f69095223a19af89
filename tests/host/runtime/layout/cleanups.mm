/* cleanups.mm: Objective-C++ that has destructors to run while unwinding, and no @catch. */
#include <objc/NSObject.h>
#include <objrt/selftest.h>

extern "C" BOOL throws(void (*function)(void));

static int destroyed;

struct Guard {
    /* Since a send might throw, with C++'s exceptions on this needs std::terminate. */
    ~Guard() { destroyed += [NSObject new] != nil; }
};

static void fail_under_guard()
{
    Guard guard;
    [[NSObject new] copy];
}

TEST(an_exception_destroys_cxx_locals)
{
    CHECK(throws(fail_under_guard));
    CHECK_EQ(destroyed, 1);
}
