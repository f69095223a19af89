/* declarations.m: protocols, properties and versions added at run time. */
#include "mutation.h"
#include <objc/Protocol.h>

@protocol AddedParent
@end
@protocol AddedChild <AddedParent>
@end

@interface AddedTo : NSObject
@property (nonatomic) long linked;
@end
@implementation AddedTo
@end

SUBCLASS(AddedToChild, AddedTo)

TEST(added_version_belongs_to_one_class)
{
    CHECK_EQ(class_getVersion([AddedTo class]), 0);
    class_setVersion([AddedTo class], -3);
    class_setVersion(Nil, 1);
    CHECK_EQ(class_getVersion([AddedTo class]), -3);
    CHECK_EQ(class_getVersion([AddedToChild class]), 0);
}

TEST(added_protocol_is_refused_if_the_class_conforms)
{
    CHECK(class_addProtocol([AddedTo class], @protocol(AddedChild)));
    CHECK(!class_addProtocol([AddedTo class], @protocol(AddedChild)));
    CHECK(!class_addProtocol([AddedTo class], @protocol(AddedParent)));
    CHECK(!class_addProtocol(Nil, @protocol(AddedParent)));
    CHECK([AddedToChild conformsToProtocol:@protocol(AddedParent)]);
    CHECK(class_addProtocol([AddedToChild class], @protocol(AddedParent)));

    unsigned count = 0;
    Protocol *__unsafe_unretained *list = class_copyProtocolList([AddedTo class], &count);
    CHECK(count == 1 && list[0] == @protocol(AddedChild));
    free(list);
}

static const char *attributes_of(const char *name)
{
    return property_getAttributes(class_getProperty([AddedToChild class], name));
}

TEST(added_property_is_copied_and_can_be_replaced)
{
    Class cls = [AddedTo class];
    char name[] = "added", type[] = "i";
    const objc_property_attribute_t attributes[] = {{"T", type}, {"N", ""}, {"V", "_added"}};
    CHECK(class_addProperty(cls, name, attributes, 3));
    name[0] = type[0] = 'd';
    CHECK_STR(attributes_of("added"), "Ti,N,V_added");
    CHECK(!class_addProperty(cls, "added", attributes, 1));
    CHECK(!class_addProperty(cls, "linked", attributes, 1));
    CHECK(!class_addProperty(cls, NULL, attributes, 1));
    CHECK(!class_addProperty(Nil, "other", attributes, 1));

    class_replaceProperty(cls, "added", attributes, 1);
    class_replaceProperty(cls, "linked", attributes, 2);
    class_replaceProperty(cls, "bare", NULL, 0);
    CHECK_STR(attributes_of("added"), "Td");
    CHECK_STR(attributes_of("linked"), "Td,N");
    CHECK_STR(attributes_of("bare"), "");

    unsigned count = 0;
    free(class_copyPropertyList(cls, &count));
    CHECK_EQ(count, 3);
}

TEST(added_property_may_have_a_long_attribute_name)
{
    const objc_property_attribute_t attributes[] = {{"T", "q"}, {"Unit", "volt"}};
    CHECK(class_addProperty([AddedToChild class], "measured", attributes, 2));
    char *unit =
        property_copyAttributeValue(class_getProperty([AddedToChild class], "measured"), "Unit");
    CHECK_STR(unit, "volt");
    free(unit);
}

TEST(added_protocol_is_built_then_registered)
{
    char name[] = "AddedBuilt", types[] = "v@:";
    const objc_property_attribute_t type = {"T", "q"};
    CHECK_EQ(objc_allocateProtocol("AddedParent"), nil);
    Protocol *built = objc_allocateProtocol(name);
    protocol_addProtocol(built, @protocol(AddedChild));
    protocol_addMethodDescription(built, @selector(linked), types, YES, YES);
    protocol_addMethodDescription(built, @selector(new), "@@:", NO, NO);
    protocol_addProperty(built, "size", &type, 1, YES, YES);
    protocol_addProperty(built, "shared", &type, 1, YES, NO);
    name[0] = types[0] = 'x';
    CHECK_EQ(objc_getProtocol("AddedBuilt"), nil);

    objc_registerProtocol(built);
    protocol_addMethodDescription(built, @selector(hash), "Q@:", YES, YES);
    CHECK_EQ(objc_getProtocol("AddedBuilt"), built);
    CHECK_EQ(objc_allocateProtocol("AddedBuilt"), nil);
    CHECK_STR(protocol_getName(built), "AddedBuilt");
    CHECK(protocol_conformsToProtocol(built, @protocol(AddedParent)));
    CHECK_STR(protocol_getMethodDescription(built, @selector(linked), YES, YES).types, "v@:");
    CHECK_STR(protocol_getMethodDescription(built, @selector(new), NO, NO).types, "@@:");
    CHECK_EQ(protocol_getMethodDescription(built, @selector(hash), YES, YES).name, NULL);
    CHECK_STR(property_getAttributes(protocol_getProperty(built, "size", YES, YES)), "Tq");
    CHECK(protocol_getProperty(built, "shared", YES, NO));
    CHECK([built isEqual:built]);

    unsigned count = 0, found = 0;
    Protocol *__unsafe_unretained *all = objc_copyProtocolList(&count);
    for (unsigned i = 0; i < count; i++)
        found += all[i] == built;
    free(all);
    CHECK_EQ(found, 1);
}

TEST(added_protocols_compare_by_name)
{
    Protocol *first = objc_allocateProtocol("AddedTwin"),
             *twin = objc_allocateProtocol("AddedTwin");
    objc_registerProtocol(first);
    Class cls = make_class([NSObject class], "AddedTwinAdopter");
    CHECK(class_addProtocol(cls, first));
    CHECK(first != twin && protocol_isEqual(first, twin));
    CHECK(class_conformsToProtocol(cls, twin));
    objc_disposeClassPair(cls);
}
