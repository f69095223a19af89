/* sharing_mrc.m: every core, or a handler, uses the same objects and slots at once. */
#include "race.h"

@interface SharedSlots : Counted
@property (atomic, retain) Counted *retained;
@property (atomic, copy) Counted *copied;
@property (atomic) struct many_words words;
@end
@implementation SharedSlots
- (void)dealloc
{
    [_retained release];
    [_copied release];
    [super dealloc];
}
@end

enum { ALIVE = 77, HANDLER_TICKS = 100 };

/* Races `step` among the cores, then against a handler; `who` differs among those racing. */
static void race_everywhere(void (^step)(unsigned who, unsigned round))
{
    race(step);
    race_with_handler(HANDLER_TICKS, ^(BOOL in_handler, unsigned round) {
        step(in_handler, round);
    });
}

/* Half of them count for themselves. */
static Counted *new_value(unsigned round)
{
    return [[round / 2 % 2 ? [OwnCounting class] : [Counted class] alloc] initWithNumber:ALIVE];
}

static BOOL is_nil_or_alive(Counted *obj) { return !obj || obj.number == ALIVE; }

BALANCED_TEST(sharing_counts)
{
    for (unsigned kind = 0; kind < 4; kind += 2) {
        Counted *obj = [new_value(kind) autorelease];
        race_everywhere(^(unsigned who, unsigned round) {
            for (unsigned i = 0; i < 10; i++)
                [obj retain];
            for (unsigned i = 0; i < 10; i++)
                (i + who + round) % 8 ? [obj release] : (void)[obj autorelease];
        });
        CHECK_EQ([obj retainCount], 1);
    }
}

/* The flags for weak references and associations share a word with the count. */
BALANCED_TEST(sharing_the_last_release_while_flags_are_set)
{
    static Counted *_Atomic passed;
    static char key;
    race_everywhere(^(unsigned who, unsigned round) {
        Counted *obj = new_value(round + who);
        [atomic_exchange(&passed, [obj retain]) release];
        id weak;
        objc_initWeak(&weak, obj);
        objc_setAssociatedObject(obj, &key, [new_value(0) autorelease], OBJC_ASSOCIATION_RETAIN);
        [obj release];
        CHECK(is_nil_or_alive(objc_loadWeak(&weak)));
        objc_destroyWeak(&weak);
    });
    [atomic_exchange(&passed, nil) release];
}

BALANCED_TEST(sharing_the_heap)
{
    enum { SLOTS = 16 };
    static Counted *_Atomic slots[SLOTS];
    race_everywhere(^(unsigned who, unsigned round) {
        size_t extra = (round * 24 + who * 8) % 400 + 1;
        Counted *obj = [class_createInstance([Counted class], extra) initWithNumber:(long)extra];
        char *bytes = object_getIndexedIvars(obj);
        CHECK(bytes[0] == 0 && bytes[extra - 1] == 0);
        memset(bytes, (int)(extra % 100), extra);
        Counted *old = atomic_exchange(&slots[round % SLOTS], obj);
        CHECK(!old || ((char *)object_getIndexedIvars(old))[old.number - 1] == old.number % 100);
        [old release];
    });
    for (int i = 0; i < SLOTS; i++)
        [atomic_exchange(&slots[i], nil) release];
}

BALANCED_TEST(sharing_a_weak_reference)
{
    static id weak;
    race_everywhere(^(unsigned who, unsigned round) {
        if ((who + round) % 2) {
            Counted *obj = new_value(round);
            objc_storeWeak(&weak, obj);
            [obj release];
        }
        for (int i = 0; i < 3; i++) {
            Counted *loaded = objc_loadWeakRetained(&weak);
            CHECK(is_nil_or_alive(loaded));
            [loaded release];
        }
        id copy;
        objc_copyWeak(&copy, &weak);
        CHECK(is_nil_or_alive(objc_loadWeak(&copy)));
        objc_destroyWeak(&copy);
    });
    CHECK_EQ(weak, nil);
}

BALANCED_TEST(sharing_atomic_properties)
{
    SharedSlots *slots = [[SharedSlots new] autorelease];
    race_everywhere(^(unsigned who, unsigned round) {
        Counted *obj = new_value(round + who);
        slots.retained = obj;
        slots.copied = obj;
        [obj release];
        for (int i = 0; i < 3; i++)
            CHECK(slots.retained.number == ALIVE && slots.copied.number == ALIVE);
    });
}

BALANCED_TEST(sharing_an_atomic_struct)
{
    SharedSlots *slots = [[SharedSlots new] autorelease];
    race_everywhere(^(unsigned who, unsigned round) {
        long mark = (long)round * MAX_CORES + who;
        slots.words = (struct many_words){{mark, [7] = mark}};
        struct many_words seen = slots.words;
        CHECK(seen.values[0] == seen.values[7]);
    });
}

BALANCED_TEST(sharing_associations)
{
    static char keys[3];
    Counted *owner = [[Counted new] autorelease];
    race_everywhere(^(unsigned who, unsigned round) {
        Counted *obj = new_value(round + who);
        objc_setAssociatedObject(owner, &keys[round % 3], obj, OBJC_ASSOCIATION_RETAIN);
        [obj release];
        for (int i = 0; i < 3; i++)
            CHECK(is_nil_or_alive(objc_getAssociatedObject(owner, &keys[i])));
        if (round % 16 == who)
            objc_removeAssociatedObjects(owner);
    });
}

BALANCED_TEST(sharing_one_block_and_its_variable)
{
    Counted *obj = [new_value(0) autorelease];
    __block atomic_long calls = 0;
    long (^shared)(void) = [[^{
        return ++calls > 0 ? obj.number : 0;
    } copy] autorelease];
    race_everywhere(^(unsigned who, unsigned round) {
        long (^outer)(void) = [^{
            calls += who + round;
            return shared();
        } copy];
        CHECK(outer() == ALIVE);
        [outer release];
    });
    CHECK_EQ(shared(), ALIVE);
}

BALANCED_TEST(sharing_the_room_for_block_imps)
{
    race_everywhere(^(unsigned who, unsigned round) {
        long mark = (long)round * MAX_CORES + who;
        IMP imp = imp_implementationWithBlock(^(id self) {
            (void)self;
            return mark;
        });
        CHECK(call_long(imp, nil, NULL) == mark);
        CHECK(imp_removeBlock(imp));
    });
}
