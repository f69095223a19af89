/* accessors_mrc.m: the functions behind synthesized atomic and copying properties. */
#include "../support/support.h"

@interface Accessors : Counted
@property (atomic, retain) id atomicRetained;
@property (nonatomic, retain) id retained;
@property (atomic, copy) id atomicCopied;
@property (nonatomic, copy) id copied;
@property (atomic) struct many_words words;
@end

@implementation Accessors
- (void)dealloc
{
    [_atomicRetained release];
    [_retained release];
    [_atomicCopied release];
    [_copied release];
    [super dealloc];
}
@end

static Accessors *accessors(void) { return [[Accessors new] autorelease]; }

BALANCED_TEST(accessors_retain_the_new_value_and_release_the_old)
{
    Accessors *obj = accessors();
    Counted *value = [[Traced alloc] initWithNumber:1];
    obj.retained = value;
    [value release];
    obj.retained = value;
    obj.atomicRetained = value;
    obj.retained = nil;
    obj.atomicRetained = value;
    CHECK_EQ([value retainCount], 1);
    obj.atomicRetained = nil;
    CHECK_TRACE("1");
}

BALANCED_TEST(accessors_atomic_getter_outlives_the_next_set)
{
    Accessors *obj = accessors();
    @autoreleasepool {
        Counted *value = [[Traced alloc] initWithNumber:1];
        obj.atomicRetained = value;
        [value release];
        CHECK_EQ(obj.atomicRetained, value);
        obj.atomicRetained = nil;
        CHECK_TRACE("");
    }
    CHECK_TRACE("1");
}

BALANCED_TEST(accessors_copy_even_the_value_they_hold)
{
    Accessors *obj = accessors();
    Counted *value = [[[Counted alloc] initWithNumber:3] autorelease];
    obj.copied = value;
    obj.atomicCopied = value;
    CHECK(obj.copied != value && obj.atomicCopied != value);
    CHECK_EQ([obj.copied number] + [obj.atomicCopied number], 6);
    id held = obj.atomicCopied;
    obj.atomicCopied = held;
    CHECK(obj.atomicCopied != held);
    obj.copied = nil;
    CHECK_EQ(obj.copied, nil);
}

BALANCED_TEST(accessors_general_functions_take_each_kind_of_copy)
{
    Accessors *obj = accessors();
    ptrdiff_t offset = ivar_getOffset(class_getInstanceVariable([Accessors class], "_copied"));
    Counted *value = [[[Counted alloc] initWithNumber:3] autorelease];
    for (int atomic = 0; atomic < 2; atomic++) {
        for (signed char copy = 0; copy < 3; copy++) {
            objc_setProperty(obj, NULL, offset, value, atomic, copy);
            Counted *got = objc_getProperty(obj, NULL, offset, atomic);
            CHECK_EQ(got == value, copy == 0);
            CHECK_EQ(got.number, copy == 2 ? -3 : 3);
        }
    }
}

static void copy_negated(void *to, const void *from) { *(long *)to = -*(const long *)from; }

BALANCED_TEST(accessors_copy_structs)
{
    Accessors *obj = accessors();
    obj.words = (struct many_words){{1, 2, 3, 4, 5, 6, 7, 8}};
    struct many_words words = obj.words;
    CHECK(words.values[0] == 1 && words.values[7] == 8);
    objc_copyStruct(&words, &words, sizeof words, YES, NO);
    objc_copyStruct(&words.values[1], &words, 7 * sizeof(long), NO, NO);
    CHECK(words.values[1] == 1 && words.values[7] == 7);
    objc_copyCppObjectAtomic(&words.values[0], &words.values[7], copy_negated);
    CHECK_EQ(words.values[0], -7);
}

BALANCED_TEST(accessors_release_the_old_value_with_no_lock_held)
{
    Accessors *obj = accessors();
    Dying *value = [Dying new];
    value.lastWords = ^(Dying *dying) {
        (void)dying;
        trace("%ld", [obj.atomicRetained number]);
    };
    obj.atomicRetained = value;
    [value release];
    obj.atomicRetained = [[[Counted alloc] initWithNumber:8] autorelease];
    CHECK_TRACE("8");
}

BALANCED_TEST(accessors_at_offset_zero_read_and_change_the_class)
{
    id obj = [[[Counted new] retain] autorelease];
    Class classes[] = {Traced.class, Counted.class};
    void (*const setters[])(id, SEL, id, ptrdiff_t) = {
        objc_setProperty_atomic, objc_setProperty_nonatomic, objc_setProperty_atomic_copy,
        objc_setProperty_nonatomic_copy};
    for (int i = 0; i < 4; i++) {
        Class cls = classes[i % 2];
        setters[i](obj, NULL, cls, 0);
        CHECK_EQ(objc_getProperty(obj, NULL, 0, YES), cls);
        CHECK_EQ(objc_getProperty(obj, NULL, 0, NO), cls);
        CHECK_EQ([obj retainCount], 2);
    }
    [obj release];
}
