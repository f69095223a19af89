/* limits_mrc.m: counts that reach their maximum, and objects too large for the heap. */
#include <objc/NSObject.h>
#include <objrt/objrt.h>
#include <objrt/selftest.h>

enum { PINNED = 1 << 27 };

static int deaths;

@interface Mortal : NSObject
@end
@implementation Mortal
- (void)dealloc
{
    deaths++;
    [super dealloc];
}
@end

TEST(count_pins_and_never_wraps)
{
    id obj = [Mortal new];
    for (long count = 1; count < PINNED - 1; count++)
        objc_retain(obj);
    CHECK_EQ([obj retainCount], PINNED - 1);
    for (int i = 0; i < 1000; i++)
        objc_retain(obj);
    CHECK_EQ([obj retainCount], UINTPTR_MAX);
    for (int i = 0; i < 100000; i++)
        objc_release(obj);
    CHECK_EQ([obj retainCount], UINTPTR_MAX);
    CHECK_EQ([obj class], [Mortal class]);
    CHECK_EQ(deaths, 0);
}

@interface Enormous : NSObject {
    char bytes[2000000000];
}
@end
@implementation Enormous
@end

static id stand_in(Class cls) { return (id)cls; }

TEST(allocation_that_fails_calls_the_handler)
{
    CHECK_EQ(class_createInstance([Enormous class], 0), nil);
    _objc_setBadAllocHandler(stand_in);
    CHECK_EQ([Enormous alloc], [Enormous class]);
    CHECK_EQ([Enormous allocWithZone:NULL], [Enormous class]);
}

TEST_FATAL(allocation_that_fails_with_no_handler, "Enormous") { [[Enormous new] release]; }
