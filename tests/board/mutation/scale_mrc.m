/* scale_mrc.m: many selectors, and many changes that must leave the arena level. */
#include "mutation.h"

/* tests/host/runtime runs this file alone with 100,000. */
#ifndef LEVEL_ROUNDS
#define LEVEL_ROUNDS 500
#endif

@interface Scaled : NSObject
@end
@implementation Scaled
- (long)scaledLeft
{
    return 1;
}
- (long)scaledRight
{
    return 2;
}
@end

TEST(scale_ten_thousand_selectors_made_at_run_time)
{
    enum { COUNT = 10000 };
    static SEL selectors[COUNT];
    Class base = make_class([NSObject class], "ScaledWide"),
          child = make_class(base, "ScaledChild");
    id obj = [child new];
    long wrong = 0;
    for (unsigned i = 0; i < COUNT; i++) {
        selectors[i] = numbered_selector("scaled", i);
        class_addMethod(base, selectors[i], imp_numbered(i % 31), LONG_METHOD);
        wrong += send_long(obj, selectors[i]) != i % 31;
    }
    for (unsigned i = 0; i < COUNT; i += 7)
        class_addMethod(child, selectors[i], imp_numbered(31), LONG_METHOD);
    for (unsigned i = 0; i < COUNT; i++)
        wrong += send_long(obj, selectors[i]) != (i % 7 ? i % 31 : 31);
    CHECK_EQ(wrong, 0);
    [obj release];
    objc_disposeClassPair(child);
    objc_disposeClassPair(base);
}

/* The first rounds may fill caches and grow tables; after them nothing may stay. */
static void check_arena_stays_level(long (*round)(void))
{
    long wrong = round() + round();
    size_t used = objrt_arena_used();
    for (int i = 0; i < LEVEL_ROUNDS; i++)
        wrong += round();
    CHECK_EQ(objrt_arena_used(), used);
    CHECK_EQ(wrong, 0);
}

static long make_use_and_dispose(void)
{
    const objc_property_attribute_t type = {"T", "q"};
    SEL sel = sel_registerName("scaledAtRunTime");
    size_t used = objrt_arena_used();
    Class cls = objc_allocateClassPair([Scaled class], "ScaledBriefly", 8);
    class_addIvar(cls, "value", 8, 3, "q");
    class_setIvarLayout(cls, (const uint8_t *)"\x01");
    class_addMethod(cls, sel, imp_numbered(3), LONG_METHOD);
    class_addMethod(metaclass_of(cls), sel, imp_numbered(4), LONG_METHOD);
    class_addProperty(cls, "value", &type, 1);
    class_replaceProperty(cls, "value", &type, 1);
    class_addProtocol(cls, @protocol(NSObject));
    objc_registerClassPair(cls);
    id obj = [cls new];
    BOOL right = send_long(obj, sel) == 3 && send_long(cls, sel) == 4 && objrt_arena_used() > used;
    [obj release];
    objc_disposeClassPair(cls);
    return !right;
}

TEST(scale_making_and_disposing_leaves_the_arena_level)
{
    check_arena_stays_level(make_use_and_dispose);
}

static long exchange_and_send(void)
{
    Scaled *obj = [Scaled new];
    long left = [obj scaledLeft], right = [obj scaledRight];
    method_exchangeImplementations(class_getInstanceMethod([Scaled class], @selector(scaledLeft)),
                                   class_getInstanceMethod([Scaled class], @selector(scaledRight)));
    BOOL swapped = [obj scaledLeft] == right && [obj scaledRight] == left;
    [obj release];
    return !swapped;
}

TEST(scale_exchanging_leaves_the_arena_level) { check_arena_stays_level(exchange_and_send); }
