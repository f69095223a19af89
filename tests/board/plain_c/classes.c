/* classes.c: classes, ivars, methods, categories and sends, all written in C. */
#include <limits.h>
#include <objrt/selftest.h>
#include <string.h>

#include "shapes.h"

OBJRT_MESSAGE(sum, "sum::::::::::", long, char, short, int, long, long, long, long, double,
              unsigned char, long);
OBJRT_MESSAGE(kinds, "kinds:::::::", BOOL, Class, SEL, char *, int (*)(int, int), size_t,
              const struct pc_box *, long double);
OBJRT_MESSAGE(tag, "pcTag", int);

int pc_deallocs;
static int loads, initializes;

OBJRT_DEFINE_CLASS(PCCounter, NSObject, (long, total), (id, partner), (char[3], code),
                   (volatile uint16_t, flags));

static id counter_init(id self, SEL sel)
{
    CHECK_EQ(sel, OBJRT_SELECTOR(init));
    self = OBJRT_SEND_SUPER(PCCounter, self, init);
    OBJRT_IVAR(PCCounter, self, total) += 100;
    return self;
}

static void counter_dealloc(id self, SEL sel)
{
    (void)sel;
    pc_deallocs++;
    objc_release(OBJRT_IVAR(PCCounter, self, partner));
    OBJRT_SEND_SUPER(PCCounter, self, dealloc);
}

static long counter_add(id self, SEL sel, int amount)
{
    (void)sel;
    return OBJRT_IVAR(PCCounter, self, total) += amount;
}

static long counter_total(id self, SEL sel)
{
    (void)sel;
    return OBJRT_IVAR(PCCounter, self, total);
}

static void counter_set_partner(id self, SEL sel, id partner)
{
    (void)sel;
    objc_storeStrong(&OBJRT_IVAR(PCCounter, self, partner), partner);
}

static struct pc_box counter_box(id self, SEL sel, long first)
{
    (void)sel;
    return (struct pc_box){{first, 2, 3, 4, OBJRT_SEND(self, total)}};
}

static struct pc_point counter_scale(id self, SEL sel, struct pc_point point, float factor)
{
    (void)self, (void)sel;
    return (struct pc_point){point.x * factor, point.y * factor};
}

static long counter_sum(id self, SEL sel, char a, short b, int c, long d, long e, long f, long g,
                        double h, unsigned char i, long j)
{
    (void)self, (void)sel;
    return a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g + (long)(8 * h) + 9L * i + 10 * j;
}

static BOOL counter_kinds(id self, SEL sel, Class a, SEL b, char *c, int (*d)(int, int), size_t e,
                          const struct pc_box *f, long double g)
{
    return self && sel && !a && !b && !c && !d && !e && !f && g == 0.5;
}

static int depth_of_counter(id self, SEL sel)
{
    (void)self, (void)sel;
    return 1;
}

static void counter_load(id self, SEL sel)
{
    (void)self, (void)sel;
    loads++;
}

static void counter_initialize(id self, SEL sel)
{
    (void)sel;
    initializes += (Class)self == OBJRT_CLASS(PCCounter);
}

OBJRT_INSTANCE_METHODS(PCCounter, OBJRT_METHOD(init, counter_init),
                       OBJRT_METHOD(dealloc, counter_dealloc), OBJRT_METHOD(add, counter_add),
                       OBJRT_METHOD(total, counter_total), OBJRT_METHOD(box, counter_box),
                       OBJRT_METHOD(set_partner, counter_set_partner),
                       OBJRT_METHOD(scale, counter_scale), OBJRT_METHOD(sum, counter_sum),
                       OBJRT_METHOD(kinds, counter_kinds));
OBJRT_CLASS_METHODS(PCCounter, OBJRT_METHOD(depth, depth_of_counter),
                    OBJRT_METHOD(load, counter_load), OBJRT_METHOD(initialize, counter_initialize));

/* No ivars and no methods. */
OBJRT_DEFINE_CLASS(PCBare, PCCounter);

OBJRT_DEFINE_CLASS(PCAligned, PCBare, (char, first), (long double, wide));

OBJRT_DEFINE_CATEGORY(PCTagging, NSObject);

static int object_tag(id self, SEL sel)
{
    (void)sel;
    return (int)strlen(object_getClassName(self));
}

static int class_tag(id self, SEL sel) { return -object_tag(self, sel); }

OBJRT_INSTANCE_METHODS(PCTagging, OBJRT_METHOD(tag, object_tag));
OBJRT_CLASS_METHODS(PCTagging, OBJRT_METHOD(tag, class_tag));

static const char *types_of(SEL sel)
{
    return method_getTypeEncoding(class_getInstanceMethod(OBJRT_CLASS(PCCounter), sel));
}

static const char *ivar_type(const char *name)
{
    return ivar_getTypeEncoding(class_getInstanceVariable(OBJRT_CLASS(PCCounter), name));
}

TEST(plain_c_object_lives_and_dies)
{
    int before = pc_deallocs;
    id counter = OBJRT_SEND(OBJRT_SEND(OBJRT_CLASS(PCCounter), alloc), init);
    id partner = OBJRT_SEND(OBJRT_CLASS(PCBare), new);
    CHECK_EQ(OBJRT_SEND(counter, add, 5), 105);
    CHECK_EQ(OBJRT_SEND(counter, add, -7), 98);
    CHECK_EQ(OBJRT_SEND(partner, total), 100);
    OBJRT_SEND(counter, set_partner, partner);
    objc_release(partner);
    CHECK_EQ(pc_deallocs, before);
    objc_release(counter);
    CHECK_EQ(pc_deallocs, before + 2);
}

TEST(plain_c_load_and_initialize_run_once)
{
    CHECK_EQ(OBJRT_SEND(OBJRT_CLASS(PCBare), depth), 1);
    CHECK_EQ(loads, 1);
    CHECK_EQ(initializes, 1);
}

TEST(plain_c_passes_every_kind_of_argument)
{
    id counter = objc_alloc_init(OBJRT_CLASS(PCCounter));
    CHECK_EQ(OBJRT_SEND(counter, sum, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10), 385);
    CHECK(OBJRT_SEND(counter, kinds, Nil, NULL, NULL, NULL, 0, NULL, 0.5));
    struct pc_point point = OBJRT_SEND(counter, scale, (struct pc_point){1, -2}, 1.5F);
    CHECK(point.x == 1.5 && point.y == -3);
    struct pc_box box = OBJRT_SEND(counter, box, 9);
    CHECK(box.sides[0] == 9 && box.sides[4] == 100);
    objc_release(counter);
}

TEST(plain_c_send_to_nil_gives_zero)
{
    id volatile nothing = nil;
    CHECK_EQ(OBJRT_SEND(nothing, add, 1), 0);
    CHECK_EQ(OBJRT_SEND(nil, label), NULL);
    struct pc_point point = OBJRT_SEND(nothing, scale, (struct pc_point){1, 2}, 3);
    CHECK(point.x == 0 && point.y == 0);
    struct pc_box box;
    memset(&box, 0xaa, sizeof box);
    box = OBJRT_SEND(nothing, box, 9);
    CHECK(memcmp(&box, &(struct pc_box){{0}}, sizeof box) == 0);
}

TEST(plain_c_evaluates_the_receiver_once)
{
    Class classes[] = {OBJRT_CLASS(PCBare), Nil}, *next = classes;
    CHECK_EQ(OBJRT_SEND(*next++, depth), 1);
    CHECK_EQ(next, classes + 1);
}

TEST(plain_c_category_extends_every_class)
{
    id bare = objc_alloc_init(OBJRT_CLASS(PCBare));
    CHECK_EQ(OBJRT_SEND(bare, tag), 6);
    CHECK_EQ(OBJRT_SEND(OBJRT_CLASS(NSObject), tag), -8);
    objc_release(bare);
}

TEST(plain_c_ivars_follow_the_superclass_and_keep_their_alignment)
{
    id object = objc_alloc_init(OBJRT_CLASS(PCAligned));
    char *first = &OBJRT_IVAR(PCAligned, object, first);
    long double *wide = &OBJRT_IVAR(PCAligned, object, wide);
    CHECK(first >= (char *)object + class_getInstanceSize(OBJRT_CLASS(PCBare)));
    CHECK((char *)(wide + 1) <= (char *)object + class_getInstanceSize(OBJRT_CLASS(PCAligned)));
    CHECK_EQ((uintptr_t)wide % _Alignof(long double), 0);
    CHECK_EQ(ivar_getOffset(class_getInstanceVariable(OBJRT_CLASS(PCAligned), "wide")),
             (char *)wide - (char *)object);
    objc_release(object);
}

TEST(plain_c_classes_can_be_inspected)
{
    Class cls = OBJRT_CLASS(PCBare), metaclass = object_getClass((id)cls);
    CHECK_EQ(objc_getClass("PCBare"), cls);
    CHECK_EQ(class_getSuperclass(cls), OBJRT_CLASS(PCCounter));
    CHECK_EQ(class_getSuperclass(metaclass), objc_getMetaClass("PCCounter"));
    CHECK_EQ(object_getClass((id)metaclass), objc_getMetaClass("NSObject"));
    CHECK_EQ(OBJRT_SELECTOR(add), sel_registerName("add:"));
    CHECK_EQ(class_getMethodImplementation(cls, OBJRT_SELECTOR(add)), counter_add);
}

TEST(plain_c_type_strings_follow_the_c_types)
{
    CHECK_STR(types_of(OBJRT_SELECTOR(add)), "q@:i");
    CHECK_STR(types_of(OBJRT_SELECTOR(set_partner)), "v@:@");
    CHECK_STR(types_of(OBJRT_SELECTOR(sum)), CHAR_MIN < 0 ? "q@:csiqqqqdCq" : "q@:CsiqqqqdCq");
    CHECK_STR(types_of(OBJRT_SELECTOR(kinds)), "B@:#:*^vQ^vD");
    CHECK_STR(types_of(OBJRT_SELECTOR(scale)), "{pc_point=dd}@:{pc_point=dd}f");
    CHECK_STR(types_of(OBJRT_SELECTOR(box)), "{?}@:q");
    CHECK_STR(ivar_type("partner"), "@");
    CHECK_STR(ivar_type("code"), "{?}");
    CHECK_STR(ivar_type("flags"), "S");
}
