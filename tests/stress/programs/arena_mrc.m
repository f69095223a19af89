/* arena_mrc.m: what may and may not fill the arena. Each test runs alone, in one of 64 KiB. */
#include "../../board/cores/race.h"
#include "../../board/mutation/mutation.h"
#include "full_heap.h"
#include <stdio.h>

enum { ARENA_BYTES = 64 << 10, MOST_CLASSES = 3000 };

@interface Counted (Unimplemented)
- (long)level;
@end

static Class classes[MOST_CLASSES];

static Class numbered_class(Class superclass, unsigned number)
{
    char name[32];
    snprintf(name, sizeof name, "Class%u", number);
    Class cls = objc_allocateClassPair(superclass, name, 0);
    objc_registerClassPair(cls);
    return cls;
}

/* Returns how many fitted. */
static unsigned make_classes(unsigned count)
{
    unsigned made = 0;
    while (made < count && (classes[made] = numbered_class(Counted.class, made)) != Nil)
        made++;
    return made;
}

static void dispose_of_classes(unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        objc_disposeClassPair(classes[i]);
}

TEST(freed_memory_serves_any_size)
{
    use_up_the_heap();
    unsigned count = make_classes(MOST_CLASSES);
    CHECK(count > 50 && count < MOST_CLASSES);
    dispose_of_classes(count);
    Class large = objc_allocateClassPair(Counted.class, "Large", ARENA_BYTES / 3);
    CHECK(large);
    objc_disposeClassPair(large);
    for (unsigned i = 0; i < ARENA_BYTES / 100; i++)
        numbered_selector("small", i);
}

TEST(failed_lookups_leave_the_arena_to_classes)
{
    enum { NAMES = 300, ASKED = 20 };
    use_up_the_heap();
    Class asked[ASKED];
    for (unsigned i = 0; i < ASKED; i++)
        [asked[i] = numbered_class(Counted.class, MOST_CLASSES + i) self];
    for (unsigned name = 0; name < NAMES; name++)
        numbered_selector("unknown", name);
    size_t used = objrt_arena_used();
    for (unsigned i = 0; i < 2 * ASKED * NAMES; i++)
        CHECK(!class_respondsToSelector(asked[i / NAMES % ASKED],
                                        numbered_selector("unknown", i % NAMES)));
    CHECK(objrt_arena_used() - used <= ARENA_BYTES / 16);

    /* A failure that was remembered gives way to a method, as does one that was not. */
    for (unsigned name = 0; name < NAMES; name += NAMES - 1) {
        class_addMethod(Counted.class, numbered_selector("unknown", name), imp_numbered(1), "q@:");
        for (unsigned i = 0; i < ASKED; i++)
            CHECK(class_respondsToSelector(asked[i], numbered_selector("unknown", name)));
    }
}

TEST(failed_lookups_between_new_methods_do_not_inflate_a_cache)
{
    enum { METHODS = 40, NAMES = 2000 };
    id object = [Counted new];
    for (unsigned i = 0; i < METHODS; i++)
        class_addMethod(Counted.class, numbered_selector("known", i), imp_numbered(i % 32), "q@:");
    for (unsigned name = 0; name < NAMES; name++)
        numbered_selector("unknown", name);
    size_t used = objrt_arena_used();
    for (unsigned i = 0; i < METHODS; i++) {
        for (unsigned name = 0; name < NAMES; name++)
            CHECK(![object respondsToSelector:numbered_selector("unknown", name)]);
        CHECK_EQ(send_long(object, numbered_selector("known", i)), i % 32);
    }
    CHECK(objrt_arena_used() - used < 10000);
}

TEST(caches_leave_as_much_as_they_take)
{
    enum { METHODS = 100, CLASSES = 14 };
    for (unsigned i = 0; i < METHODS; i++)
        class_addMethod(Counted.class, numbered_selector("known", i), imp_numbered(i % 32), "q@:");
    id objects[CLASSES];
    for (unsigned i = 0; i < CLASSES; i++)
        objects[i] = [numbered_class(Counted.class, i) new];
    use_up_the_heap();
    size_t used = objrt_arena_used();
    for (unsigned i = 0; i < 4 * METHODS * CLASSES; i++)
        CHECK_EQ(send_long(objects[i % CLASSES], numbered_selector("known", i / CLASSES % METHODS)),
                 i / CLASSES % METHODS % 32);
    size_t cached = objrt_arena_used() - used;
    CHECK(cached > ARENA_BYTES / 8 && cached <= (ARENA_BYTES - used) / 2);
}

TEST(it_grows_for_selectors_and_classes)
{
    for (unsigned i = 0; i < 5000; i++)
        CHECK(sel_isMapped(numbered_selector("grown", i)));
    CHECK_EQ(make_classes(MOST_CLASSES), MOST_CLASSES);
    CHECK(objc_allocateClassPair(Counted.class, "Large", 10UL * ARENA_BYTES));
    CHECK(objrt_arena_used() > 40UL * ARENA_BYTES);
}

/* Each loop allocates only under the runtime's lock, and more than any room that was left. */
TEST(it_grows_for_methods)
{
    static SEL selectors[MOST_CLASSES];
    static char types[ARENA_BYTES];
    for (unsigned i = 0; i < MOST_CLASSES; i++)
        selectors[i] = numbered_selector("added", i);
    for (unsigned i = 0; i < MOST_CLASSES; i++)
        CHECK(class_addMethod(Counted.class, selectors[i], imp_numbered(0), "q@:"));
    for (unsigned i = 0; i < MOST_CLASSES; i++)
        CHECK(method_getDescription(class_getInstanceMethod(Counted.class, selectors[i])));
    for (unsigned i = 0; i < MOST_CLASSES; i++)
        class_replaceMethod(Traced.class, selectors[i], imp_numbered(0), "q@:");
    memset(types, 'i', sizeof types - 1);
    for (unsigned i = 0; i < 10; i++)
        CHECK(class_addMethod(Dying.class, selectors[i], imp_numbered(0), types));
}

TEST(it_grows_for_adopted_protocols)
{
    enum { CLASSES = 100, PROTOCOLS = 100 };
    Protocol *protocols[PROTOCOLS];
    for (unsigned i = 0; i < PROTOCOLS; i++) {
        protocols[i] = objc_allocateProtocol(sel_getName(numbered_selector("Protocol", i)));
        objc_registerProtocol(protocols[i]);
    }
    make_classes(CLASSES);
    for (unsigned i = 0; i < CLASSES * PROTOCOLS; i++)
        CHECK(class_addProtocol(classes[i % CLASSES], protocols[i / CLASSES]));
}

TEST(it_grows_while_cores_and_handlers_race)
{
    static atomic_uint next;
    race_everywhere(^(unsigned who, unsigned round) {
        unsigned number = next++;
        SEL sel = numbered_selector("raced", number % 20000);
        Class cls = numbered_class(Counted.class, number);
        CHECK(class_addMethod(cls, sel, imp_numbered(who), "q@:"));
        CHECK(class_addMethod(cls, @selector(level), imp_numbered(round % 32), "q@:"));
        Counted *object = [cls new];
        CHECK_EQ(send_long(object, sel), who);
        CHECK_EQ([object level], round % 32);
        [object release];
        if (number % 2 || number > MOST_CLASSES)
            objc_disposeClassPair(cls);
    });
    CHECK(objrt_arena_used() > 2UL * ARENA_BYTES);
}

static long wrong_levels(unsigned first, unsigned step, long inherited)
{
    long wrong = 0;
    for (unsigned i = first; i < MOST_CLASSES; i += step) {
        Counted *object = [classes[i] new];
        wrong += [object level] != (i % 3 ? inherited : i % 31);
        wrong += send_long(object, sel_registerName("number")) != 0;
        [object release];
    }
    return wrong;
}

TEST(classes_follow_changes_in_added_rows_and_give_them_back)
{
    class_addMethod(Counted.class, @selector(level), imp_numbered(31), "q@:");
    class_replaceMethod(Counted.class, @selector(level), imp_numbered(30), "q@:");
    [[Counted new] release];
    size_t used = objrt_arena_used();
    for (unsigned round = 0; round < 2; round++) {
        CHECK_EQ(make_classes(MOST_CLASSES), MOST_CLASSES);
        for (unsigned i = 0; i < MOST_CLASSES; i += 3)
            class_addMethod(classes[i], @selector(level), imp_numbered(i % 31), "q@:");
        CHECK_EQ(wrong_levels(0, 1, 30 - round), 0);
        for (unsigned i = 0; i < MOST_CLASSES; i += 2)
            objc_disposeClassPair(classes[i]);
        class_replaceMethod(Counted.class, @selector(level), imp_numbered(29 - round), "q@:");
        CHECK_EQ(wrong_levels(1, 2, 29 - round), 0);
        for (unsigned i = 1; i < MOST_CLASSES; i += 2)
            objc_disposeClassPair(classes[i]);
        /* Counted's own cache may have grown. */
        CHECK(objrt_arena_used() < used + 1000);
    }
}
