/* weak_mrc.m: zeroing weak references, through the functions that clang calls. */
#include "../support/support.h"

static id load(id *slot)
{
    id obj = objc_loadWeakRetained(slot);
    [obj release];
    return obj;
}

BALANCED_TEST(weak_reference_does_not_keep_its_object)
{
    Traced *obj = [[Traced alloc] initWithNumber:1];
    id weak = (id)&weak; /* objc_initWeak must not read it */
    CHECK_EQ(objc_initWeak(&weak, obj), obj);
    CHECK_EQ([obj retainCount], 1);
    @autoreleasepool {
        CHECK_EQ(objc_loadWeak(&weak), obj);
        [obj release];
        CHECK_TRACE("");
    }
    CHECK_TRACE("1");
    CHECK_EQ(weak, nil);
    CHECK_EQ(objc_loadWeak(&weak), nil);
    objc_destroyWeak(&weak);
}

BALANCED_TEST(weak_reference_forgets_what_it_held_before)
{
    id first = [Counted new], second = [Counted new], weak;
    CHECK_EQ(objc_initWeak(&weak, nil), nil);
    CHECK_EQ(objc_storeWeak(&weak, first), first);
    CHECK_EQ(objc_storeWeak(&weak, first), first);
    CHECK_EQ(objc_storeWeakOrNil(&weak, second), second);
    [first release];
    CHECK_EQ(load(&weak), second);

    objc_destroyWeak(&weak);
    weak = second; /* the memory is ours again */
    [second release];
    CHECK(weak != nil);
}

BALANCED_TEST(weak_reference_is_copied_and_moved)
{
    id obj = [Counted new], original, copy, moved;
    objc_initWeak(&original, obj);
    objc_copyWeak(&copy, &original);
    CHECK_EQ(load(&original), obj);
    objc_moveWeak(&moved, &original);
    CHECK_EQ(original, nil);
    CHECK(load(&copy) == obj && load(&moved) == obj);
    original = obj;
    [obj release];
    CHECK(copy == nil && moved == nil && original != nil);

    objc_copyWeak(&original, &copy);
    CHECK_EQ(original, nil);
}

BALANCED_TEST(weak_reference_to_a_dying_object_reads_as_nil)
{
    static id weak, copy, moved, refused;
    Dying *obj = [Dying new];
    objc_initWeak(&weak, obj);
    obj.lastWords = ^(Dying *dying) {
        CHECK_EQ(weak, dying);
        CHECK_EQ(load(&weak), nil);
        objc_copyWeak(&copy, &weak);
        CHECK_EQ(copy, nil);
        objc_moveWeak(&moved, &weak);
        CHECK_EQ(weak, nil);
        CHECK_EQ(load(&moved), nil);
        CHECK_EQ(objc_initWeakOrNil(&refused, dying), nil);
        objc_storeWeak(&refused, [NSObject class]);
        CHECK_EQ(objc_storeWeakOrNil(&refused, dying), nil);
        CHECK_EQ(refused, nil);
    };
    [obj release];
    CHECK_EQ(moved, nil);
}

TEST(weak_reference_to_a_class_never_clears)
{
    id weak;
    objc_initWeak(&weak, [Counted class]);
    CHECK_EQ(load(&weak), [Counted class]);
    CHECK_EQ(load(&weak), [Counted class]);
    objc_destroyWeak(&weak);
}

BALANCED_TEST(weak_references_match_a_model_through_random_changes)
{
    enum { SLOTS = 2000, OBJECTS = 300, STEPS = 12000 };
    static id slots[SLOTS], objects[OBJECTS];
    static struct {
        unsigned object, generation;
    } stored[SLOTS];
    unsigned generations[OBJECTS];
    uint32_t seed = 1;
    for (int i = 0; i < OBJECTS; i++) {
        objects[i] = [Counted new];
        generations[i] = 1;
    }
    for (int step = 0; step < STEPS; step++) {
        unsigned slot = random_below(&seed, SLOTS);
        /* A few objects get hundreds of references. */
        unsigned object = random_below(&seed, step % 2 ? OBJECTS : 3);
        BOOL alive = stored[slot].generation == generations[stored[slot].object];
        CHECK_EQ(load(&slots[slot]), alive ? objects[stored[slot].object] : nil);
        if (random_below(&seed, object < 3 ? 500 : 5) == 0) {
            [objects[object] release];
            objects[object] = [Counted new];
            generations[object]++;
        }
        objc_storeWeak(&slots[slot], objects[object]);
        stored[slot].object = object;
        stored[slot].generation = generations[object];
    }
    for (int i = 0; i < OBJECTS; i++)
        [objects[i] release];
    for (int i = 0; i < SLOTS; i++)
        CHECK_EQ(slots[i], nil);
}

static void while_dying(id (*store)(id *, id))
{
    static id weak;
    Dying *obj = [Dying new];
    obj.lastWords = ^(Dying *dying) {
        store(&weak, dying);
    };
    [obj release];
}

TEST_FATAL(weak_store_of_self_during_dealloc, "weak reference") { while_dying(objc_storeWeak); }

TEST_FATAL(weak_init_with_self_during_dealloc, "Dying") { while_dying(objc_initWeak); }
