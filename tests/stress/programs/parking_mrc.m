/*
 * parking_mrc.m: a changed method goes through the cache until every core is ordered, and no
 * longer.
 *
 * It needs `objrt-run --icount`, and tells the two paths apart by their instruction counts.
 */
#import <objc/NSObject.h>

#include <kernel/kernel.h>
#include <objrt/objrt.h>
#include <objrt/selftest.h>
#include <stdatomic.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name */
#define RETURNS(name, number) \
    -(long)name { return number; }
/* NOLINTEND(bugprone-macro-parentheses) */

@interface Base : NSObject
@end
@implementation Base
RETURNS(first, 1)
RETURNS(second, 2)
RETURNS(untouched, 0)
- (long)fromSuper
{
    return 1;
}
@end

@interface Other : NSObject
@end
@implementation Other
RETURNS(first, 7)
RETURNS(added, 0)
RETURNS(fromSuper, 7)
@end

@interface Middle : Base
@end
@implementation Middle
- (long)fromSuper
{
    return [super fromSuper];
}
@end

@interface Leaf : Middle
@end
@implementation Leaf
@end

static long three(void) { return 3; }
static long four(void) { return 4; }

static __attribute__((noinline)) long send(id obj, SEL sel)
{
    return ((long (*)(id, SEL))objc_msgSend)(obj, sel);
}

/* The least of a few, since the first fills the cache and the count includes other cores. */
static __attribute__((noinline)) uint64_t cost(id obj, SEL sel)
{
    uint64_t least = UINT64_MAX;
    for (int i = 0; i < 4; i++) {
        uint64_t start = cpu_cycles();
        send(obj, sel);
        uint64_t taken = cpu_cycles() - start;
        least = taken < least ? taken : least;
    }
    return least;
}

static id leaf, other;
static uint64_t direct, direct_with_super;

__attribute__((constructor)) static void measure_before_any_change(void)
{
    leaf = [Leaf new];
    other = [Other new];
    direct = cost(leaf, @selector(untouched));
    direct_with_super = cost(leaf, @selector(fromSuper));
}

#define CHECK_DIRECT(obj, name, result) \
    (CHECK_EQ(send(obj, @selector(name)), result), CHECK_EQ(cost(obj, @selector(name)), direct))
#define CHECK_PARKED(obj, name, result) \
    (CHECK_EQ(send(obj, @selector(name)), result), CHECK(cost(obj, @selector(name)) > direct))

static Method method(SEL sel) { return class_getInstanceMethod([Base class], sel); }
static void set_first(long (*imp)(void))
{
    method_setImplementation(method(@selector(first)), (IMP)imp);
}
static void settle(void) { delay_us(5000); }

static atomic_int masked_cores;
static atomic_bool may_unmask;

static void stay_masked(void *unused)
{
    (void)unused;
    uintptr_t interrupts = interrupts_mask();
    masked_cores++;
    while (!may_unmask)
        __asm__ volatile("yield");
    interrupts_restore(interrupts);
    settle();
    masked_cores--;
    while (may_unmask)
        delay_us(100);
}

static void mask_another_core(void)
{
    CHECK_EQ(cpu_start(2, stay_masked, NULL), 0);
    while (masked_cores == 0)
        delay_us(100);
}

/* The core is still running afterwards. */
static void unmask_it(void)
{
    may_unmask = true;
    while (masked_cores != 0)
        delay_us(100);
}

static void end_it(void)
{
    may_unmask = false;
    cpu_join(2);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are statements */
/* Makes a change beside a masked core, and checks sends before and after that core unmasks. */
#define CHECK_RECOVERS(change, ...) \
    do { \
        mask_another_core(); \
        change; \
        delay_us(200); \
        CHECK_PARKED(__VA_ARGS__); \
        unmask_it(); \
        CHECK_DIRECT(__VA_ARGS__); \
        end_it(); \
    } while (0)
/* NOLINTEND(bugprone-macro-parentheses) */

TEST(a_core_that_is_alone_writes_the_table_at_once)
{
    uintptr_t interrupts = interrupts_mask();
    set_first(three);
    CHECK_DIRECT(leaf, first, 3);
    interrupts_restore(interrupts);
}

TEST(setting_recovers) { CHECK_RECOVERS(set_first(four), leaf, first, 4); }

TEST(replacing_recovers)
{
    CHECK_RECOVERS(class_replaceMethod([Base class], @selector(first), (IMP)three, ""), leaf, first,
                   3);
}

static void exchange(void)
{
    method_exchangeImplementations(method(@selector(first)), method(@selector(second)));
}

TEST(exchanging_recovers)
{
    set_first(three);
    CHECK_RECOVERS(exchange(), leaf, first, 2);
    CHECK_RECOVERS(exchange(), leaf, second, 2);
    CHECK_DIRECT(leaf, first, 3);
}

TEST(adding_recovers)
{
    CHECK_RECOVERS(class_addMethod([Middle class], @selector(added), (IMP)four, ""), leaf, added,
                   4);
}

TEST(changing_the_superclass_recovers)
{
    set_first(three);
    mask_another_core();
    class_setSuperclass([Middle class], [Other class]);
    CHECK_PARKED(leaf, first, 7);
    CHECK_EQ([leaf fromSuper], 7);
    CHECK(cost(leaf, @selector(fromSuper)) > direct_with_super);
    unmask_it();
    CHECK_DIRECT(leaf, first, 7);
    CHECK_DIRECT(other, first, 7);
    CHECK_EQ(cost(leaf, @selector(fromSuper)), direct_with_super);
    CHECK(![leaf respondsToSelector:@selector(second)]);
    end_it();
    CHECK_RECOVERS(class_setSuperclass([Middle class], [Base class]), leaf, first, 3);
}

TEST(a_class_that_moves_while_parked_recovers)
{
    Class made = objc_allocateClassPair([Middle class], "Moved", 0);
    objc_registerClassPair(made);
    id obj = [made new];
    set_first(three);
    class_setSuperclass([Middle class], [Other class]);
    CHECK_RECOVERS((class_setSuperclass([Middle class], [Base class]),
                    class_setSuperclass(made, [Base class])),
                   obj, first, 3);
}

TEST(a_subclass_made_while_parked_recovers)
{
    mask_another_core();
    set_first(four);
    Class made = objc_allocateClassPair([Leaf class], "Heir", 0);
    class_addMethod(made, @selector(second), (IMP)three, "");
    objc_registerClassPair(made);
    id obj = [made new];
    CHECK_PARKED(obj, first, 4);
    /* No other core could send to the class when this one was added. */
    CHECK_DIRECT(obj, second, 3);
    unmask_it();
    CHECK_DIRECT(obj, first, 4);
    end_it();
}

TEST(parking_keeps_no_memory)
{
    mask_another_core();
    set_first(three);
    size_t used = objrt_arena_used();
    for (int i = 0; i < 100; i++) {
        set_first(i % 2 ? three : four);
        Class made = objc_allocateClassPair([Leaf class], "Brief", 0);
        objc_registerClassPair(made);
        class_addMethod(made, @selector(second), (IMP)three, "");
        objc_disposeClassPair(made);
    }
    CHECK_EQ(objrt_arena_used(), used);
    unmask_it();
    CHECK(objrt_arena_used() < used);
    CHECK_DIRECT(leaf, first, 3);
    end_it();
}

static atomic_bool is_handled;

static void change_in_handler(void *unused)
{
    (void)unused;
    set_first(four);
    CHECK_PARKED(leaf, first, 4);
    is_handled = true;
}

static void sleep_until_handled(void *unused)
{
    (void)unused;
    while (!is_handled)
        delay_us(100);
}

TEST(a_change_from_a_handler_recovers)
{
    set_first(three);
    CHECK_EQ(cpu_start(1, sleep_until_handled, NULL), 0);
    timer_after(10, change_in_handler, NULL);
    cpu_join(1);
    settle();
    CHECK_DIRECT(leaf, first, 4);
}

static void change_and_finish(void *unused)
{
    (void)unused;
    exchange();
    exchange();
    set_first(three);
}

TEST(a_change_by_a_core_that_then_finishes_recovers)
{
    CHECK_RECOVERS((cpu_start(1, change_and_finish, NULL), cpu_join(1)), leaf, first, 3);
}

static void detach(void *unused)
{
    (void)unused;
    CHECK_EQ(interrupt_detach(0), 0);
}

static void attach(void *unused) { CHECK_EQ(interrupt_attach(0, detach, unused), 0); }

static bool is_parked_at_first(void)
{
    uintptr_t interrupts = interrupts_mask();
    set_first(four);
    bool is_parked = cost(leaf, @selector(first)) > direct;
    interrupts_restore(interrupts);
    settle();
    CHECK_DIRECT(leaf, first, 4);
    return is_parked;
}

TEST(a_sleeping_core_counts_while_it_has_a_handler)
{
    CHECK_EQ(cpu_start(3, attach, NULL), 0);
    cpu_join(3);
    CHECK(is_parked_at_first());
    CHECK_EQ(cpu_start(3, detach, NULL), 0);
    cpu_join(3);
    CHECK(!is_parked_at_first());
}
