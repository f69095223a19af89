/* model_mrc.m: thousands of seeded random changes, with every send checked against a model. */
#include "mutation.h"
#include <stdio.h>

/* A root of its own, so that changes to the root's methods touch no other test. */
OBJC_ROOT_CLASS
@interface Model0 {
    Class isa;
}
@end
@implementation Model0
- (long)model0
{
    return 100;
}
- (long)model1
{
    return 101;
}
+ (long)model2
{
    return 102;
}
@end

@interface Model1 : Model0
@end
@implementation Model1
+ (void)initialize
{
}
- (long)model0
{
    return 103;
}
- (long)model3
{
    return 104;
}
+ (long)model1
{
    return 105;
}
@end

@interface Model2 : Model1
@end
@implementation Model2
- (long)model4
{
    return 106;
}
+ (long)model5
{
    return 107;
}
@end

@interface Model3 : Model0
@end
@implementation Model3
- (long)model3
{
    return 108;
}
- (long)model6
{
    return 109;
}
@end

SUBCLASS(Model4, Model2)
SUBCLASS(Model5, Model3)
SUBCLASS(Model6, Model5)
SUBCLASS(Model7, Model0)

#ifndef MADE_SELECTORS
#define MADE_SELECTORS 14
#endif

enum {
    LINKED_CLASSES = 8,
    CLASSES = 72, /* well past the spare rows */
    LINKED_SELECTORS = 10,
    SELECTORS = LINKED_SELECTORS + MADE_SELECTORS,
    SWEPT_SELECTORS = 24, /* a check of a class sends these, and as many of the rest at random */
    SELECTOR_BATCH = MADE_SELECTORS / 12,
    STEPS = 2000,
    NONE = -1,
    INSTANCE = 0,
    META = 1,
};

struct model_class {
    Class cls; /* Nil while the entry is free */
    id instance;
    int parent;
    BOOL awake; /* until then it gets no message, so that changes meet uninitialized classes */
    short results[2][SELECTORS];
};

static struct model_class classes[CLASSES];
static SEL selectors[SELECTORS];
static unsigned selector_count, mismatches;
static uint32_t seed = 2024;

static long forwarded(id self, SEL sel)
{
    (void)self;
    (void)sel;
    return NONE;
}

/* The method that a search from this class finds, or NULL. */
static short *model_lookup(int index, int side, unsigned selector)
{
    for (; index != NONE; index = classes[index].parent) {
        if (classes[index].results[side][selector] != NONE)
            return &classes[index].results[side][selector];
    }
    return side == META ? model_lookup(0, INSTANCE, selector) : NULL;
}

static Class real_class(int index, int side)
{
    return side == META ? metaclass_of(classes[index].cls) : classes[index].cls;
}

static void compare(long actual, int start, int side, unsigned selector)
{
    const short *method = model_lookup(start, side, selector);
    long expected = method ? *method : NONE;
    if (actual != expected && mismatches++ == 0)
        printf("# from class %d, side %d, selector %u: %ld, not %ld\n", start, side, selector,
               actual, expected);
}

static void check_sends(int index, unsigned selector)
{
    const struct model_class *model = &classes[index];
    long (*send_super)(struct objc_super *, SEL) = (__typeof__(send_super))objc_msgSendSuper2;
    for (int side = INSTANCE; model->awake && side <= META; side++) {
        struct objc_super target = {side == META ? (id)model->cls : model->instance,
                                    real_class(index, side)};
        compare(send_long(target.receiver, selectors[selector]), index, side, selector);
        if (model->parent != NONE)
            compare(send_super(&target, selectors[selector]), model->parent, side, selector);
    }
}

static void check_selector(unsigned selector)
{
    for (int index = 0; index < CLASSES; index++)
        check_sends(index, selector);
}

static void check_class(int index)
{
    for (unsigned selector = 0; selector < selector_count && selector < SWEPT_SELECTORS;
         selector++) {
        check_sends(index, selector);
        if (selector_count > SWEPT_SELECTORS)
            check_sends(index, random_below(&seed, selector_count));
    }
}

static BOOL descends(int index, int ancestor)
{
    while (index != NONE && index != ancestor)
        index = classes[index].parent;
    return index == ancestor;
}

static int random_class(void)
{
    for (;;) {
        int index = (int)random_below(&seed, CLASSES);
        if (classes[index].cls)
            return index;
    }
}

static void enter_class(int index, Class cls, int parent)
{
    classes[index] = (struct model_class){
        .cls = cls, .instance = class_createInstance(cls, 0), .parent = parent};
    memset(classes[index].results, NONE, sizeof classes[index].results);
}

static const char *class_name(int index)
{
    static char name[16];
    snprintf(name, sizeof name, "Model%d", index);
    return name;
}

static void enter_linked_classes(void)
{
    static const int parents[LINKED_CLASSES] = {NONE, 0, 1, 0, 2, 3, 5, 0};
    static const struct {
        int index, side, selector;
    } methods[] = {{0, INSTANCE, 0}, {0, INSTANCE, 1}, {0, META, 2},     {1, INSTANCE, 0},
                   {1, INSTANCE, 3}, {1, META, 1},     {2, INSTANCE, 4}, {2, META, 5},
                   {3, INSTANCE, 3}, {3, INSTANCE, 6}};
    /* Naming a selector gives it a column. model6 has a method but no column. */
    const SEL linked[LINKED_SELECTORS] = {
        @selector(model0),
        @selector(model1),
        @selector(model2),
        @selector(model3),
        @selector(model4),
        @selector(model5),
        sel_getUid("model6"),
        @selector(model7),
        @selector(model8),
        @selector(model9)
    };
    memcpy(selectors, linked, sizeof linked);
    selector_count = LINKED_SELECTORS;
    for (int index = 0; index < LINKED_CLASSES; index++)
        enter_class(index, objc_getClass(class_name(index)), parents[index]);
    for (size_t i = 0; i < sizeof methods / sizeof methods[0]; i++)
        classes[methods[i].index].results[methods[i].side][methods[i].selector] = (short)(100 + i);
}

/* The changes. Each is made to the runtime and to the model, then what it may affect is checked. */

struct place {
    int index, side;
    unsigned selector;
};

static struct place random_place(void)
{
    struct place place = {.index = random_class()};
    place.side = (int)random_below(&seed, 2);
    /* Half the changes keep to the first few, so that they meet however many there are. */
    BOOL keeps_to_few = selector_count > SWEPT_SELECTORS && random_below(&seed, 2);
    place.selector = random_below(&seed, keeps_to_few ? SWEPT_SELECTORS : selector_count);
    return place;
}

static Method real_method(struct place at)
{
    return class_getInstanceMethod(real_class(at.index, at.side), selectors[at.selector]);
}

static void add_or_replace_at(struct place at)
{
    Class cls = real_class(at.index, at.side);
    short *own = &classes[at.index].results[at.side][at.selector];
    short number = (short)random_below(&seed, NUMBERED_IMPS);
    SEL sel = selectors[at.selector];
    if (random_below(&seed, 2)) {
        mismatches += class_addMethod(cls, sel, imp_numbered(number), "") != (*own == NONE);
        if (*own == NONE)
            *own = number;
    } else {
        IMP old = class_replaceMethod(cls, sel, imp_numbered(number), "");
        mismatches += (old ? call_long(old, nil, sel) : NONE) != *own;
        *own = number;
    }
}

static void add_or_replace(void)
{
    struct place at = random_place();
    add_or_replace_at(at);
    check_selector(at.selector);
}

static void set_implementation(void)
{
    struct place at = random_place();
    short number = (short)random_below(&seed, NUMBERED_IMPS);
    short *found = model_lookup(at.index, at.side, at.selector);
    mismatches += !method_setImplementation(real_method(at), imp_numbered(number)) != !found;
    if (found)
        *found = number;
    check_selector(at.selector);
}

static void exchange(void)
{
    struct place first = random_place(), second = random_place();
    short *one = model_lookup(first.index, first.side, first.selector);
    short *other = model_lookup(second.index, second.side, second.selector);
    method_exchangeImplementations(real_method(first), real_method(second));
    if (one && other) {
        short held = *one;
        *one = *other;
        *other = held;
    }
    check_selector(first.selector);
    check_selector(second.selector);
}

static void change_superclass(void)
{
    int index = random_class(), parent = random_class();
    if (descends(parent, index))
        return;
    class_setSuperclass(classes[index].cls, classes[parent].cls);
    classes[index].parent = parent;
    for (int each = 0; each < CLASSES; each++) {
        if (classes[each].cls && descends(each, index))
            check_class(each);
    }
}

static void dispose_if_childless(int index)
{
    for (int each = 0; each < CLASSES; each++) {
        if (classes[each].cls && classes[each].parent == index)
            return;
    }
    object_dispose(classes[index].instance);
    objc_disposeClassPair(classes[index].cls);
    classes[index] = (struct model_class){.cls = Nil};
}

static void make_or_dispose(void)
{
    int index = LINKED_CLASSES + (int)random_below(&seed, CLASSES - LINKED_CLASSES);
    int parent = random_class();
    if (!classes[index].cls)
        enter_class(index, make_class(classes[parent].cls, class_name(index)), parent);
    else if (random_below(&seed, 2))
        dispose_if_childless(index);
}

static void wake_a_class(void)
{
    int index = random_class();
    classes[index].awake = YES;
    check_class(index);
}

static void add_selector(void)
{
    if (random_below(&seed, 10) != 0)
        return;
    for (int left = SELECTOR_BATCH; left > 0 && selector_count < SELECTORS; left--) {
        struct place at = random_place();
        at.selector = selector_count++;
        selectors[at.selector] = numbered_selector("model", at.selector);
        if (at.selector < SWEPT_SELECTORS) {
            check_selector(at.selector);
        } else {
            add_or_replace_at(at);
            check_sends(at.index, at.selector);
        }
    }
}

/* Returns how many classes had been made. They go, to leave the spare rows to other tests. */
static int remove_made_classes(void)
{
    int made = 0;
    for (int index = 0; index < CLASSES; index++) {
        made += index >= LINKED_CLASSES && classes[index].cls;
        if (index > 0 && classes[index].cls) {
            class_setSuperclass(classes[index].cls, classes[0].cls);
            classes[index].parent = 0;
        }
    }
    for (int index = LINKED_CLASSES; index < CLASSES; index++) {
        if (classes[index].cls)
            dispose_if_childless(index);
    }
    return made;
}

TEST(model_agrees_with_every_send_through_random_changes)
{
    static void (*const changes[])(void) = {add_or_replace,    set_implementation, exchange,
                                            change_superclass, make_or_dispose,    make_or_dispose,
                                            wake_a_class,      add_selector};
    objc_setForwardHandler((void *)forwarded, NULL);
    enter_linked_classes();
    for (int step = 1; step <= STEPS; step++) {
        changes[random_below(&seed, sizeof changes / sizeof changes[0])]();
        for (int index = 0; step % 200 == 0 && index < CLASSES; index++)
            check_class(index);
    }
    for (unsigned selector = 0; selector < selector_count; selector++)
        check_sends(random_class(), selector);
    CHECK_EQ(selector_count, SELECTORS);
    CHECK(remove_made_classes() > 40);
    for (int index = 0; index < LINKED_CLASSES; index++)
        check_class(index);
    objc_setForwardHandler(NULL, NULL);
    CHECK_EQ(mismatches, 0);
}
