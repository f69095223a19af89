/* tagged_mrc.m: objects whose value is in the pointer. */
#include "../support/support.h"
#include <objc/objc-sync.h>

enum { UNREGISTERED_BASIC = 5, UNREGISTERED_EXTENDED = 200 };

@interface TaggedBasic : NSObject {
    id unreachable;
}
@end
@implementation TaggedBasic
- (long)taggedValue
{
    return objrt_tagged_signed_value(self);
}
- (id)forwardingTargetForSelector:(SEL)sel
{
    return [[[Counted alloc] initWithNumber:[self taggedValue]] autorelease];
}
@end

@interface TaggedExtended : TaggedBasic
@end
@implementation TaggedExtended
- (long)taggedValue
{
    return [super taggedValue];
}
@end

static const unsigned tags[] = {0, OBJRT_TAG_LAST_BASIC, OBJRT_TAG_FIRST_EXTENDED,
                                OBJRT_TAG_LAST_EXTENDED};
enum { TAG_COUNT = sizeof tags / sizeof tags[0] };

static BOOL is_basic(unsigned tag) { return tag <= OBJRT_TAG_LAST_BASIC; }

static Class class_for(unsigned tag)
{
    return objc_getClass(is_basic(tag) ? "TaggedBasic" : "TaggedExtended");
}

/* Registering the same class again is allowed. */
static id tagged(unsigned tag, intptr_t value)
{
    objrt_tag_register(tag, class_for(tag));
    return objrt_tagged_make(tag, value);
}

TEST(tagged_pointer_keeps_its_tag_and_value)
{
    for (int i = 0; i < TAG_COUNT; i++) {
        unsigned bits = is_basic(tags[i]) ? OBJRT_TAG_BASIC_BITS : OBJRT_TAG_EXTENDED_BITS;
        intptr_t limit = (intptr_t)1 << (bits - 1);
        const intptr_t values[] = {0, 1, -1, limit - 1, -limit};
        for (size_t v = 0; v < sizeof values / sizeof values[0]; v++) {
            id obj = tagged(tags[i], values[v]);
            CHECK(objrt_is_tagged(obj));
            CHECK_EQ(objrt_tagged_tag(obj), tags[i]);
            CHECK_EQ(objrt_tagged_bits(obj), bits);
            CHECK_EQ([obj taggedValue], values[v]);
        }
        CHECK_EQ(objrt_tagged_value(tagged(tags[i], 2 * limit - 1)), 2 * limit - 1);
    }
    CHECK(!objrt_is_tagged(nil));
    CHECK(!objrt_is_tagged([NSObject class]));
}

TEST(tagged_pointer_has_the_class_of_its_tag)
{
    for (int i = 0; i < TAG_COUNT; i++) {
        id obj = tagged(tags[i], 5);
        CHECK_EQ(objrt_tag_class(tags[i]), class_for(tags[i]));
        CHECK_EQ(object_getClass(obj), class_for(tags[i]));
        CHECK_EQ([obj class], class_for(tags[i]));
        CHECK_STR(object_getClassName(obj), class_getName(class_for(tags[i])));
        CHECK([obj isKindOfClass:[TaggedBasic class]]);
        CHECK([obj respondsToSelector:@selector(taggedValue)]);
        CHECK(!object_isClass(obj));
    }
    CHECK_EQ(objrt_tag_class(UNREGISTERED_BASIC), Nil);
    CHECK_EQ(objrt_tag_class(UNREGISTERED_EXTENDED), Nil);
    CHECK_EQ(objrt_tag_class(OBJRT_TAG_LAST_BASIC + 1), Nil);
    CHECK_EQ(objrt_tag_class(OBJRT_TAG_LAST_EXTENDED + 1), Nil);
}

BALANCED_TEST(tagged_pointer_forwards_and_can_be_thrown)
{
    for (int i = 0; i < TAG_COUNT; i++) {
        id obj = tagged(tags[i], 12);
        CHECK_EQ([(Counted *)obj number], 12);
        @try {
            @throw obj;
        } @catch (TaggedBasic *caught) {
            CHECK_EQ(caught, obj);
        }
    }
}

BALANCED_TEST(tagged_pointer_is_not_counted)
{
    for (int i = 0; i < TAG_COUNT; i++) {
        id obj = tagged(tags[i], 9);
        CHECK_EQ(objc_retain(obj), obj);
        CHECK_EQ(objc_autorelease(obj), obj);
        CHECK_EQ(objc_retainAutoreleasedReturnValue(objc_autoreleaseReturnValue(obj)), obj);
        CHECK_EQ(send_long(obj, @selector(retain)), obj);
        CHECK_EQ(send_long(obj, @selector(autorelease)), obj);
        for (int release = 0; release < 3; release++) {
            objc_release(obj);
            send_long(obj, @selector(release));
        }
        CHECK_EQ([obj retainCount], UINTPTR_MAX);
        CHECK(!_objc_rootIsDeallocating(obj));

        id weak;
        objc_initWeak(&weak, obj);
        objc_release(obj);
        CHECK_EQ(objc_loadWeak(&weak), obj);
        objc_destroyWeak(&weak);
    }
}

TEST(tagged_pointer_has_no_memory)
{
    id obj = tagged(0, 1);
    Ivar ivar = class_getInstanceVariable([TaggedBasic class], "unreachable");
    object_setIvar(obj, ivar, obj);
    CHECK_EQ(object_getIvar(obj, ivar), nil);
    void *value = &value;
    CHECK_EQ(object_getInstanceVariable(obj, "unreachable", &value), NULL);
    CHECK_EQ(value, NULL);
    CHECK_EQ(object_setInstanceVariable(obj, "unreachable", NULL), NULL);
    CHECK_EQ(object_getIndexedIvars(obj), NULL);
    CHECK_EQ(object_copy(obj, 0), obj);
}

BALANCED_TEST(tagged_pointer_can_own_associations_and_a_lock)
{
    static char key;
    id obj = tagged(OBJRT_TAG_FIRST_EXTENDED, 3);
    Traced *value = [[Traced alloc] initWithNumber:1];
    objc_setAssociatedObject(obj, &key, value, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
    [value release];
    [obj release];
    CHECK_EQ(objc_getAssociatedObject(obj, &key), value);
    CHECK_TRACE("");
    objc_removeAssociatedObjects(obj);
    CHECK_TRACE("1");
    CHECK_EQ(objc_sync_enter(obj), OBJC_SYNC_SUCCESS);
    CHECK_EQ(objc_sync_exit(obj), OBJC_SYNC_SUCCESS);
}

TEST_FATAL(tagged_send_to_an_unregistered_basic_tag, "unregistered (5)")
{
    [objrt_tagged_make(UNREGISTERED_BASIC, 1) taggedValue];
}

TEST_FATAL(tagged_send_to_an_unregistered_extended_tag, "unregistered (200)")
{
    [objrt_tagged_make(UNREGISTERED_EXTENDED, 1) taggedValue];
}

TEST_FATAL(tagged_second_class_for_a_tag, "TaggedBasic")
{
    objrt_tag_register(0, [TaggedBasic class]);
    objrt_tag_register(0, [TaggedExtended class]);
}

TEST_FATAL(tagged_reserved_tag, "tag 7") { objrt_tag_register(7, [TaggedBasic class]); }

TEST_FATAL(tagged_tag_past_the_last, "tag 264") { objrt_tagged_make(264, 0); }

TEST_FATAL(tagged_value_too_wide, "52 bits")
{
    objrt_tagged_make(OBJRT_TAG_FIRST_EXTENDED, (uintptr_t)1 << OBJRT_TAG_EXTENDED_BITS);
}
