/* selectors.m: one selector for each name, whether linked or made at run time. */
#include "../support/support.h"
#include <stdio.h>

@interface SelectorOwner : NSObject
@end
@implementation SelectorOwner
- (long)selectorNamedOnlyByItsMethod
{
    return 5;
}
- (long)selectorTail
{
    return 6;
}
- (long)longerselectorTail
{
    return 7;
}
@end

TEST(selectors_of_one_name_are_equal)
{
    CHECK_EQ(sel_registerName("selectorTail"), @selector(selectorTail));
    CHECK_EQ(sel_getUid("selectorTail"), @selector(selectorTail));
    CHECK(sel_isEqual(@selector(init), sel_registerName("init")));
    CHECK(!sel_isEqual(@selector(selectorTail), @selector(longerselectorTail)));
    CHECK_STR(sel_getName(@selector(with:two:)), "with:two:");
    CHECK(sel_isMapped(@selector(init)));
}

TEST(selectors_that_are_null)
{
    CHECK_STR(sel_getName(NULL), "<null selector>");
    CHECK_EQ(sel_registerName(NULL), NULL);
    CHECK(!sel_isMapped(NULL));
}

TEST(selectors_are_told_from_other_values_without_being_read)
{
    static const char unregistered[] = "neverRegisteredAsASelector";
    uintptr_t linked = (uintptr_t)(void *)sel_registerName("init");
    uintptr_t made = (uintptr_t)(void *)sel_registerName("madeToBeMistaken");
    size_t used = objrt_arena_used();
    CHECK(!sel_isMapped((SEL)(void *)unregistered));
    CHECK(!sel_isMapped((SEL)(void *)((uintptr_t)unregistered << 32)));
    CHECK(!sel_isMapped((SEL)(void *)UINTPTR_MAX));
    for (int bit = 0; bit < 32; bit++) {
        CHECK(!sel_isMapped((SEL)(void *)(linked ^ 1UL << bit)));
        CHECK(!sel_isMapped((SEL)(void *)(made ^ 1UL << bit)));
    }
    for (uintptr_t skipped = 1; skipped <= 8; skipped++)
        CHECK(!sel_isMapped((SEL)(void *)(made + (skipped << 32))));
    /* No column has an odd offset. */
    for (uintptr_t i = 1; i < 50; i++)
        CHECK(!sel_isMapped((SEL)(void *)(i * 0x9e3779b97f4a7c15 | 1)));
    CHECK_EQ(objrt_arena_used(), used);
}

TEST(selectors_copy_their_names)
{
    char name[] = "madeAtRunTime:é";
    SEL sel = sel_registerName(name);
    name[0] = 'f';
    CHECK_STR(sel_getName(sel), "madeAtRunTime:é");
    CHECK_EQ(sel_registerName("madeAtRunTime:é"), sel);
    CHECK(sel_registerName(name) != sel);
    CHECK(sel_isMapped(sel));
    CHECK_STR(sel_getName(sel_registerName("")), "");
}

TEST(selectors_found_by_name_reach_linked_methods)
{
    for (int round = 0; round < 3; round++)
        CHECK_EQ(send_long([SelectorOwner new], sel_getUid("selectorNamedOnlyByItsMethod")), 5);
}

TEST(selectors_stay_unique_as_their_number_grows)
{
    enum { COUNT = 500 };
    static SEL made[COUNT];
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < COUNT; i++) {
            char name[32];
            snprintf(name, sizeof name, "growing%d", i);
            if (pass == 0)
                made[i] = sel_registerName(name);
            CHECK_EQ(sel_registerName(name), made[i]);
            CHECK_STR(sel_getName(made[i]), name);
        }
    }
}
