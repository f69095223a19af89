/* changing_while_sending_mrc.m: one core changes methods while others, or a handler, send. */
#include "../../cores/race.h"
#include "../mutation.h"
#include <stdio.h>

@interface RacedBase : NSObject
@end
@implementation RacedBase
- (long)racedVersion
{
    return 0;
}
@end

SUBCLASS(RacedLeaf, RacedBase)

static Class make_numbered_class(Class superclass, unsigned number)
{
    char name[32];
    snprintf(name, sizeof name, "%s%u", class_getName(superclass), number);
    return make_class(superclass, name);
}

/*
 * These three assert what tests/models/table.pml proves, with no barrier after a send: a core that
 * has run a new method sees all that came before its change, and so the counts and other slots too.
 */
TEST(racing_send_never_runs_a_method_after_its_replacement_has_returned)
{
    /* One selector has a column in the table and one is served by the cache. */
    const SEL linked = @selector(racedVersion), made = numbered_selector("racedVersion", 1);
    Class base = [RacedBase class];
    class_addMethod(base, made, imp_numbered(0), LONG_METHOD);
    id obj = [RacedLeaf new];
    __block atomic_long finished = 0;
    race(^(unsigned core, unsigned round) {
        if (core == 0) {
            IMP next = imp_numbered((finished + 1) % NUMBERED_IMPS);
            class_replaceMethod(base, linked, next, LONG_METHOD);
            method_setImplementation(class_getInstanceMethod(base, made), next);
            finished++;
            return;
        }
        long before = finished;
        long ahead = (send_long(obj, round % 2 ? linked : made) - before) & (NUMBERED_IMPS - 1);
        CHECK(ahead <= finished + 1 - before);
    });
    [obj release];
}

/* Once one selector shows an exchange, the other must show it too. They start as 0 and 1. */
static void exchange_against_sends(Class cls, SEL first, SEL second)
{
    id obj = [cls new];
    Method one = class_getInstanceMethod(cls, first), other = class_getInstanceMethod(cls, second);
    __block atomic_long finished = 0;
    race(^(unsigned core, unsigned round) {
        for (unsigned i = 0; i < 8; i++) {
            if (core == 0) {
                method_exchangeImplementations(one, other);
                finished++;
                continue;
            }
            long before = finished;
            BOOL reversed = (i + round) % 2;
            long earlier = send_long(obj, reversed ? second : first) ^ reversed ^ (before % 2);
            long later = send_long(obj, reversed ? first : second) ^ !reversed ^ (before % 2);
            CHECK(finished != before || earlier <= later);
        }
    });
    [obj release];
}

@interface RacedPair : NSObject
@end
@implementation RacedPair
- (long)racedZero
{
    return 0;
}
- (long)racedOne
{
    return 1;
}
@end

/* A send that saw half an exchange would make an ordinary swizzle call itself. */
TEST(racing_send_never_sees_half_an_exchange)
{
    /* Each change walks the subclasses, so with many there is time to see one half done. */
    enum { HEIRS = 40 };
    Class cls = [RacedPair class], heirs[HEIRS];
    for (unsigned i = 0; i < HEIRS; i++)
        heirs[i] = make_numbered_class(cls, i);
    exchange_against_sends(cls, @selector(racedZero), @selector(racedOne));

    SEL zero = numbered_selector("racedPair", 0), one = numbered_selector("racedPair", 1);
    class_addMethod(cls, zero, imp_numbered(0), LONG_METHOD);
    class_addMethod(cls, one, imp_numbered(1), LONG_METHOD);
    exchange_against_sends(cls, zero, one);
    for (unsigned i = 0; i < HEIRS; i++)
        objc_disposeClassPair(heirs[i]);
}

@interface RacedHooked : NSObject
@end
@implementation RacedHooked
- (long)racedHooked
{
    return 0;
}
@end

SUBCLASS(RacedHookedLeaf, RacedHooked)

static atomic_long announced;

/* The even hook is installed once `announced` is even, and the odd one once it is odd. */
static long even_hook(void) { return 2 * atomic_load_explicit(&announced, memory_order_relaxed); }
static long odd_hook(void) { return even_hook() + 1; }

TEST(racing_hook_sees_what_was_written_before_it_was_installed)
{
    Method method = class_getInstanceMethod([RacedHooked class], @selector(racedHooked));
    id obj = [RacedHookedLeaf new];
    __block atomic_long finished = 0;
    race(^(unsigned core, unsigned round) {
        (void)round;
        if (core == 0) {
            atomic_store_explicit(&announced, finished + 1, memory_order_relaxed);
            method_setImplementation(method, finished % 2 ? (IMP)even_hook : (IMP)odd_hook);
            finished++;
            return;
        }
        long before = finished, result = [obj racedHooked];
        long earliest_installed = before + (before + result) % 2;
        CHECK(result / 2 >= earliest_installed);
    });
    [obj release];
}

enum { SELECTORS = 200 };
static SEL selectors[SELECTORS];

@interface RacedWide : NSObject
@end
@implementation RacedWide
+ (BOOL)resolveInstanceMethod:(SEL)sel
{
    for (unsigned i = 0; i < SELECTORS; i++) {
        if (selectors[i] == sel)
            class_addMethod([RacedWide class], sel, imp_numbered(i % NUMBERED_IMPS), LONG_METHOD);
    }
    return YES;
}
@end

static void name_selectors(void)
{
    for (unsigned i = 0; i < SELECTORS; i++)
        selectors[i] = numbered_selector("racedWide", i);
}

static void send_some(id obj, unsigned start, unsigned count)
{
    for (unsigned i = start; i < start + count; i++)
        CHECK(send_long(obj, selectors[i % SELECTORS]) == i % SELECTORS % NUMBERED_IMPS);
}

TEST(racing_sends_resolve_methods_and_grow_the_same_caches)
{
    enum { CLASSES = 40, STEPS_EACH = 24, SENDS = 10 };
    static id objects[CLASSES];
    static atomic_uint steps;
    name_selectors();
    for (unsigned i = 0; i < CLASSES; i++)
        objects[i] = class_createInstance(make_numbered_class([RacedWide class], i), 0);
    race(^(unsigned core, unsigned round) {
        unsigned step = steps++;
        send_some(objects[step / STEPS_EACH % CLASSES], step * SENDS / 2 + core + round % 2, SENDS);
    });
    for (unsigned i = 0; i < CLASSES; i++) {
        Class cls = object_getClass(objects[i]);
        send_some(objects[i], 0, SELECTORS);
        [objects[i] release];
        objc_disposeClassPair(cls);
    }
}

static void make_use_and_dispose(unsigned who, unsigned round)
{
    Class cls = make_numbered_class([RacedWide class], who);
    class_addMethod(cls, @selector(racedZero), imp_numbered(who), LONG_METHOD);
    id obj = [cls new];
    CHECK([obj racedZero] == who);
    send_some(obj, round, 8);
    [obj release];
    objc_disposeClassPair(cls);
}

TEST(racing_cores_and_handlers_make_and_dispose_of_classes)
{
    name_selectors();
    int classes = objc_getClassList(NULL, 0);
    race(^(unsigned core, unsigned round) {
        make_use_and_dispose(core, round);
    });
    race_with_handler(20, ^(BOOL in_handler, unsigned round) {
        make_use_and_dispose(in_handler, round);
    });
    CHECK_EQ(objc_getClassList(NULL, 0), classes);
}

/* Setting an ivar layout copies it to the arena and frees the old one, and does little else. */
static void churn_layouts(Class cls, unsigned who, unsigned round)
{
    const uint8_t layout[] = {(uint8_t)(1 + who), 0};
    for (unsigned i = 0; i < 10; i++) {
        class_setIvarLayout(cls, layout);
        CHECK_EQ(class_getIvarLayout(cls)[0], layout[0]);
    }
    class_setWeakIvarLayout(cls, round % 2 ? layout : NULL);
}

TEST(racing_cores_and_handlers_share_the_arena)
{
    static const char *const names[MAX_CORES] = {"Churned0", "Churned1", "Churned2", "Churned3"};
    static Class classes[MAX_CORES];
    for (unsigned who = 0; who < MAX_CORES; who++)
        classes[who] = objc_allocateClassPair(Nil, names[who], 0);
    size_t used = objrt_arena_used();
    race_everywhere(^(unsigned who, unsigned round) {
        churn_layouts(classes[who], who, round);
    });
    for (unsigned who = 0; who < MAX_CORES; who++) {
        class_setIvarLayout(classes[who], NULL);
        class_setWeakIvarLayout(classes[who], NULL);
    }
    CHECK_EQ(objrt_arena_used(), used);
    for (unsigned who = 0; who < MAX_CORES; who++)
        objc_disposeClassPair(classes[who]);
}
