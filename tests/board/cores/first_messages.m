/* first_messages.m: cores and a handler race to send the first message to a class. */
#include "race.h"
#include <stdio.h>

enum { FAMILY = 16 };

static atomic_int initialize_runs[FAMILY];
static int written_by_initialize[FAMILY];

@interface FirstSlow : Counted
+ (int)index;
@end
@implementation FirstSlow
+ (int)index
{
    return -1;
}
+ (void)initialize
{
    if (self == [FirstSlow class])
        return;
    initialize_runs[[self index]]++;
    delay_us(300);
    written_by_initialize[[self index]] = 1;
}
+ (int)written
{
    return written_by_initialize[[self index]];
}
@end

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names */
/* clang-format off */
#define NUMBERED(family, parent, number) \
    @interface family##number : parent @end \
    @implementation family##number + (int)index { return number; } @end
#define NUMBERED_FAMILY(family, parent) \
    NUMBERED(family, parent, 0) NUMBERED(family, parent, 1) NUMBERED(family, family##0, 2) \
    NUMBERED(family, family##2, 3) NUMBERED(family, parent, 4) NUMBERED(family, parent, 5) \
    NUMBERED(family, family##5, 6) NUMBERED(family, parent, 7) NUMBERED(family, parent, 8) \
    NUMBERED(family, parent, 9) NUMBERED(family, family##3, 10) NUMBERED(family, parent, 11) \
    NUMBERED(family, parent, 12) NUMBERED(family, parent, 13) NUMBERED(family, parent, 14) \
    NUMBERED(family, parent, 15)
/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */

NUMBERED_FAMILY(FirstSlow, FirstSlow)
NUMBERED_FAMILY(FirstPlain, Counted)
NUMBERED_FAMILY(FirstInterrupted, Counted)

static Class member(const char *family, unsigned number)
{
    char name[32];
    snprintf(name, sizeof name, "%s%u", family, number);
    return objc_getClass(name);
}

BALANCED_TEST(first_messages_on_every_core_wait_for_one_initialize)
{
    on_every_core(^(unsigned core) {
        for (unsigned i = 0; i < FAMILY; i++)
            CHECK([member("FirstSlow", core % 2 ? i : FAMILY - 1 - i) written]);
    });
    for (int i = 0; i < FAMILY; i++)
        CHECK_EQ(initialize_runs[i], 1);
}

static void use_member(const char *family, unsigned number)
{
    Class cls = member(family, number);
    CHECK([cls index] == (int)number);
    CHECK([[[cls alloc] initWithNumber:number] number] == number);
}

BALANCED_TEST(first_messages_on_every_core_to_classes_with_no_initialize)
{
    on_every_core(^(unsigned core) {
        for (unsigned i = 0; i < FAMILY; i++)
            use_member("FirstPlain", (i + core / 2) % FAMILY);
    });
}

/* Each new selector is a first message again: it grows the selector table and a cache. */
static SEL use_new_selector(const char *prefix, unsigned number)
{
    char name[32];
    snprintf(name, sizeof name, "%s%u", prefix, number);
    SEL sel = sel_registerName(name);
    CHECK(strcmp(sel_getName(sel), name) == 0);
    CHECK(![FirstPlain0 respondsToSelector:sel]);
    return sel;
}

BALANCED_TEST(first_messages_from_a_handler_and_the_code_it_interrupts)
{
    __block atomic_uint ticks = 0;
    race_with_handler(4 * FAMILY, ^(BOOL in_handler, unsigned round) {
        ticks += in_handler;
        use_member("FirstInterrupted", (ticks + (in_handler ? 3 : 0)) / 4 % FAMILY);
        use_new_selector("interrupted", round % 1000);
    });
}

TEST(first_messages_agree_on_new_selectors)
{
    enum { COUNT = 1000 };
    static SEL _Atomic agreed[COUNT];
    static atomic_uint calls;
    race(^(unsigned core, unsigned round) {
        unsigned number = (calls++ / MAX_CORES + core * round % 2) % COUNT;
        SEL sel = use_new_selector("raced", number);
        SEL earlier = atomic_exchange(&agreed[number], sel);
        CHECK(!earlier || earlier == sel);
    });
}
