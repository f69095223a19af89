/* properties.m: looking at the properties of linked classes. */
#include "../support/support.h"

@interface DeclaredBase : NSObject
@property (nonatomic, copy) Counted *copied;
@property (readonly, getter=isOn) int on;
@property (class, readonly) long shared;
@end
@implementation DeclaredBase
+ (long)shared
{
    return 0;
}
@end

@interface DeclaredBase (Extra)
@property (nonatomic, weak) id extra;
@property (class, readonly) long sharedExtra;
@end
@implementation DeclaredBase (Extra)
@dynamic extra, sharedExtra;
@end

@interface DeclaredChild : DeclaredBase
@end
@implementation DeclaredChild
@end

static objc_property_t property_named(const char *name)
{
    return class_getProperty([DeclaredChild class], name);
}

TEST(declared_properties_are_found_in_ancestors_and_categories)
{
    CHECK_STR(property_getName(property_named("copied")), "copied");
    CHECK_STR(property_getAttributes(property_named("copied")), "T@\"Counted\",C,N,V_copied");
    CHECK_STR(property_getAttributes(property_named("extra")), "T@,W,D,N");
    CHECK_EQ(property_named("shared"), NULL);
    CHECK(class_getProperty(metaclass_of([DeclaredChild class]), "shared"));
    CHECK(class_getProperty(metaclass_of([DeclaredChild class]), "sharedExtra"));
}

BALANCED_TEST(declared_properties_are_listed_for_one_class)
{
    unsigned count = 0;
    objc_property_t *properties = class_copyPropertyList([DeclaredBase class], &count);
    CHECK_EQ(properties[count], NULL);
    for (unsigned i = 0; i < count; i++)
        trace("%s", property_getName(properties[i]));
    free(properties);
    CHECK_TRACE("extra copied on");
    CHECK_EQ(class_copyPropertyList([DeclaredChild class], &count), NULL);
    CHECK_EQ(count, 0);
}

BALANCED_TEST(declared_properties_split_into_attributes)
{
    unsigned count = 0;
    objc_property_attribute_t *list = property_copyAttributeList(property_named("on"), &count);
    for (unsigned i = 0; i < count; i++)
        trace("%s=%s", list[i].name, list[i].value);
    CHECK_EQ(list[count].name, NULL);
    free(list);
    CHECK_TRACE("T=i R= G=isOn V=_on");

    char *getter = property_copyAttributeValue(property_named("on"), "G");
    char *readonly = property_copyAttributeValue(property_named("on"), "R");
    CHECK_STR(getter, "isOn");
    CHECK_STR(readonly, "");
    CHECK_EQ(property_copyAttributeValue(property_named("on"), "W"), NULL);
    free(getter);
    free(readonly);
}

TEST(declared_properties_of_nothing)
{
    unsigned count = 1;
    CHECK_EQ(class_copyPropertyList(Nil, &count), NULL);
    CHECK_EQ(count, 0);
    count = 1;
    CHECK_EQ(property_copyAttributeList(NULL, &count), NULL);
    CHECK_EQ(count, 0);
    CHECK_EQ(class_getProperty(Nil, "on"), NULL);
    CHECK_EQ(property_named(NULL), NULL);
    CHECK_EQ(property_copyAttributeValue(NULL, "T"), NULL);
    CHECK_EQ(property_copyAttributeValue(property_named("on"), NULL), NULL);
    CHECK_EQ(property_copyAttributeValue(property_named("on"), ""), NULL);
}
