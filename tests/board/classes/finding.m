/* finding.m: finding linked classes by name and by listing, and their plain facts. */
#include "../support/support.h"

@protocol FindingMarker
@end
@interface FindingBase : NSObject
@end
@implementation FindingBase
@end
@interface FindingMarked : FindingBase <FindingMarker>
@end
@implementation FindingMarked
@end
@interface FindingOther : NSObject
@end
@implementation FindingOther
@end

__attribute__((objc_runtime_name("Finding_Renamed")))
@interface FindingAlias : NSObject
@end
@implementation FindingAlias
@end

__attribute__((weak_import))
@interface FindingAbsent : NSObject
@end

TEST(finding_a_class_by_name)
{
    Class cls = [FindingBase class];
    CHECK_EQ(objc_getClass("FindingBase"), cls);
    CHECK_EQ(objc_lookUpClass("FindingBase"), cls);
    CHECK_EQ(objc_getRequiredClass("FindingBase"), cls);
    CHECK_EQ(objc_getMetaClass("FindingBase"), metaclass_of(cls));
    CHECK_EQ(objc_getClass("Finding_Renamed"), [FindingAlias class]);
    CHECK_STR(class_getName(cls), "FindingBase");
    CHECK_STR(class_getName(metaclass_of(cls)), "FindingBase");
    CHECK_STR(object_getClassName([FindingBase new]), "FindingBase");
}

TEST(finding_no_class)
{
    CHECK_EQ(objc_getClass("FindingBas"), Nil);
    CHECK_EQ(objc_getClass(""), Nil);
    CHECK_EQ(objc_getClass(NULL), Nil);
    CHECK_EQ(objc_lookUpClass(NULL), Nil);
    CHECK_EQ(objc_getMetaClass(NULL), Nil);
    CHECK_EQ(objc_getMetaClass("FindingAbsent"), Nil);
    CHECK_EQ([FindingAbsent class], Nil);
    CHECK_EQ([[FindingAbsent alloc] init], nil);
}

TEST_FATAL(finding_no_required_class, "FindingAbsent") { objc_getRequiredClass("FindingAbsent"); }

TEST(finding_facts_of_nil)
{
    CHECK_STR(class_getName(Nil), "nil");
    CHECK_STR(object_getClassName(nil), "nil");
    CHECK_EQ(object_getClass(nil), Nil);
    CHECK_EQ(class_getSuperclass(Nil), Nil);
    CHECK_EQ(class_getInstanceSize(Nil), 0);
    CHECK_EQ(class_getVersion(Nil), 0);
    CHECK(!class_isMetaClass(Nil));
    CHECK(!object_isClass(nil));
}

TEST(finding_which_objects_are_classes)
{
    CHECK(object_isClass([FindingBase class]));
    CHECK(object_isClass(metaclass_of([FindingBase class])));
    CHECK(!object_isClass([FindingBase new]));
    CHECK(!class_isMetaClass([FindingBase class]));
}

static int occurrences(Class wanted, const Class *classes, unsigned count)
{
    int found = 0;
    for (unsigned i = 0; i < count; i++)
        found += classes[i] == wanted;
    return found;
}

TEST(finding_every_class_once)
{
    unsigned count = 0;
    Class *classes = objc_copyClassList(&count);
    CHECK_EQ(objc_getClassList(NULL, 0), count);
    CHECK_EQ(classes[count], Nil);
    CHECK_EQ(occurrences([NSObject class], classes, count), 1);
    CHECK_EQ(occurrences([FindingOther class], classes, count), 1);
    for (unsigned i = 0; i < count; i++) {
        CHECK(!class_isMetaClass(classes[i]));
        CHECK_EQ(objc_getClass(class_getName(classes[i])), classes[i]);
    }
    free(classes);

    Class few[3] = {Nil};
    CHECK_EQ(objc_getClassList(few, 2), count);
    CHECK(few[0] && few[1] && !few[2]);
}

static int enumerated(const void *image, Protocol *protocol, Class ancestor, BOOL stop_at_once)
{
    __block int count = 0;
    objc_enumerateClasses(image, "Finding", protocol, ancestor, ^(Class cls, BOOL *stop) {
        count += [cls class] == cls;
        *stop = stop_at_once;
    });
    return count;
}

TEST(finding_classes_that_match)
{
    CHECK_EQ(enumerated(NULL, nil, Nil, NO), 4);
    CHECK_EQ(enumerated(NULL, nil, Nil, YES), 1);
    CHECK_EQ(enumerated(NULL, @protocol(FindingMarker), Nil, NO), 1);
    CHECK_EQ(enumerated(NULL, nil, [FindingBase class], NO), 1);
    CHECK_EQ(enumerated(OBJC_DYNAMIC_CLASSES, nil, Nil, NO), 0);
}

static objc_hook_getClass previous_hook;

static BOOL find_nickname(const char *name, Class *cls)
{
    if (strcmp(name, "Nickname") != 0)
        return previous_hook(name, cls);
    *cls = objc_getClass("FindingOther");
    return YES;
}

static int times_asked;

static BOOL ask_again(const char *name, Class *cls)
{
    times_asked++;
    if (strcmp(name, "Thrower") == 0)
        @throw [NSObject new];
    CHECK_EQ(objc_getClass(name), Nil);
    if (strcmp(name, "Outer") == 0)
        CHECK_EQ(objc_getClass("Inner"), Nil);
    return previous_hook(name, cls);
}

TEST(finding_the_same_name_inside_a_hook_does_not_run_it_again)
{
    objc_setHook_getClass(ask_again, &previous_hook);
    for (int round = 1; round <= 2; round++) {
        CHECK_EQ(objc_getClass("Outer"), Nil);
        @try {
            objc_getClass("Thrower");
        } @catch (id thrown) {
        }
        CHECK_EQ(times_asked, 3 * round);
    }
    objc_hook_getClass removed;
    objc_setHook_getClass(previous_hook, &removed);
}

TEST(finding_versions)
{
    Class metaclass = object_getClass([FindingOther class]);
    CHECK_EQ(class_getVersion([FindingOther class]), 0);
    CHECK_EQ(class_getVersion(metaclass), 7);
    class_setVersion(metaclass, 0);
    CHECK_EQ(class_getVersion(metaclass), 0);
    class_setVersion(metaclass, 7);
}

TEST(finding_a_class_through_a_hook)
{
    objc_setHook_getClass(find_nickname, &previous_hook);
    CHECK_EQ(objc_getClass("Nickname"), [FindingOther class]);
    CHECK_EQ(objc_getClass("FindingAbsent"), Nil);
    objc_hook_getClass removed;
    objc_setHook_getClass(previous_hook, &removed);
    CHECK_EQ(removed, find_nickname);
    CHECK_EQ(objc_getClass("Nickname"), Nil);
}
