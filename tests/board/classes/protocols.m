/* protocols.m: linked protocols, what they declare and who conforms to them. */
#include "../support/support.h"
#include <objc/Protocol.h>

@protocol ProtoBase
- (int)baseRequired;
@property (readonly) int baseProperty;
@end

@protocol ProtoDerived <ProtoBase>
- (void)required:(double)value;
+ (void)classRequired;
@property (readonly) long own;
@property (class, readonly) long classOwn;
@optional
- (void)optional;
+ (void)classOptional;
@end

@protocol ProtoByCategory
@end
@protocol ProtoUnadopted
@end

#pragma clang diagnostic ignored "-Wprotocol"
#pragma clang diagnostic ignored "-Wobjc-protocol-property-synthesis"
#pragma clang diagnostic ignored "-Wobjc-property-implementation"

@interface ProtoAdopter : NSObject <ProtoDerived>
@end
@implementation ProtoAdopter
@end
@interface ProtoAdopter (More) <ProtoByCategory>
@end
@implementation ProtoAdopter (More)
@end
@interface ProtoHeir : ProtoAdopter
@end
@implementation ProtoHeir
@end

TEST(protocols_are_found_by_name)
{
    CHECK_EQ(objc_getProtocol("ProtoDerived"), @protocol(ProtoDerived));
    CHECK_EQ(objc_getProtocol("NSObject"), @protocol(NSObject));
    CHECK_EQ(objc_getProtocol("ProtoAbsent"), nil);
    CHECK_STR(protocol_getName(@protocol(ProtoBase)), "ProtoBase");

    unsigned count = 0, found = 0;
    Protocol *__unsafe_unretained *all = objc_copyProtocolList(&count);
    for (unsigned i = 0; i < count; i++)
        found += all[i] == @protocol(ProtoUnadopted);
    CHECK_EQ(found, 1);
    CHECK_EQ(all[count], nil);
    free(all);
}

TEST(protocols_inherit)
{
    Protocol *base = @protocol(ProtoBase), *derived = @protocol(ProtoDerived);
    CHECK(protocol_conformsToProtocol(derived, base));
    CHECK(protocol_conformsToProtocol(base, base));
    CHECK(!protocol_conformsToProtocol(base, derived));
    CHECK(protocol_isEqual(base, base));
    CHECK(!protocol_isEqual(derived, base));
    for (int i = 0; i < 2; i++) {
        id no_protocol = i ? [NSObject new] : (id)[NSObject class];
        CHECK(!protocol_isEqual(base, no_protocol) && !protocol_isEqual(no_protocol, base));
        CHECK(!protocol_conformsToProtocol(base, no_protocol));
        CHECK(!protocol_conformsToProtocol(no_protocol, base));
    }

    unsigned count = 0;
    Protocol *__unsafe_unretained *parents = protocol_copyProtocolList(derived, &count);
    CHECK_EQ(count, 1);
    CHECK(parents[0] == base && parents[1] == nil);
    free(parents);
    CHECK_EQ(protocol_copyProtocolList(base, &count), NULL);
    CHECK_EQ(count, 0);
}

TEST(protocols_of_a_superclass_count_only_for_the_message)
{
    CHECK(class_conformsToProtocol([ProtoAdopter class], @protocol(ProtoBase)));
    CHECK(class_conformsToProtocol([ProtoAdopter class], @protocol(ProtoByCategory)));
    CHECK(!class_conformsToProtocol([ProtoAdopter class], @protocol(ProtoUnadopted)));
    CHECK(!class_conformsToProtocol([ProtoHeir class], @protocol(ProtoBase)));
    CHECK([ProtoHeir conformsToProtocol:@protocol(ProtoBase)]);
    CHECK([[ProtoHeir new] conformsToProtocol:@protocol(NSObject)]);
    CHECK(![[ProtoHeir new] conformsToProtocol:@protocol(ProtoUnadopted)]);
    CHECK(![ProtoHeir conformsToProtocol:nil]);

    unsigned count = 0;
    Protocol *__unsafe_unretained *adopted = class_copyProtocolList([ProtoAdopter class], &count);
    CHECK_EQ(count, 2);
    CHECK_EQ(adopted[0], @protocol(ProtoByCategory));
    CHECK_EQ(adopted[1], @protocol(ProtoDerived));
    CHECK_EQ(adopted[2], nil);
    free(adopted);
    CHECK_EQ(class_copyProtocolList([ProtoHeir class], &count), NULL);
    CHECK_EQ(count, 0);
}

TEST(protocols_describe_a_method)
{
    Protocol *derived = @protocol(ProtoDerived);
    struct objc_method_description found =
        protocol_getMethodDescription(derived, @selector(required:), YES, YES);
    CHECK_EQ(found.name, @selector(required:));
    CHECK_STR(found.types, "v24@0:8d16");
    CHECK(protocol_getMethodDescription(derived, @selector(baseRequired), YES, YES).name);
    CHECK(protocol_getMethodDescription(derived, @selector(classOptional), NO, NO).name);
    CHECK(!protocol_getMethodDescription(derived, @selector(optional), YES, YES).name);
    CHECK(!protocol_getMethodDescription(derived, @selector(required:), YES, NO).types);
}

static BOOL lists_exactly(BOOL required, BOOL instance, SEL sel, unsigned expected_count)
{
    unsigned count = 0, found = 0;
    struct objc_method_description *list =
        protocol_copyMethodDescriptionList(@protocol(ProtoDerived), required, instance, &count);
    for (unsigned i = 0; i < count; i++)
        found += list[i].name == sel;
    BOOL terminated = list[count].name == NULL;
    free(list);
    return found == 1 && count == expected_count && terminated;
}

TEST(protocols_list_their_own_methods_in_four_groups)
{
    CHECK(lists_exactly(YES, YES, @selector(required:), 2));
    CHECK(lists_exactly(YES, NO, @selector(classRequired), 2));
    CHECK(lists_exactly(NO, YES, @selector(optional), 1));
    CHECK(lists_exactly(NO, NO, @selector(classOptional), 1));
    unsigned count = 1;
    CHECK_EQ(protocol_copyMethodDescriptionList(@protocol(ProtoBase), NO, NO, &count), NULL);
    CHECK_EQ(count, 0);
}

TEST(protocols_have_properties)
{
    Protocol *derived = @protocol(ProtoDerived);
    CHECK_STR(property_getAttributes(protocol_getProperty(derived, "own", YES, YES)), "Tq,R");
    CHECK(protocol_getProperty(derived, "baseProperty", YES, YES));
    CHECK(protocol_getProperty(derived, "classOwn", YES, NO));
    CHECK(!protocol_getProperty(derived, "classOwn", YES, YES));
    CHECK(!protocol_getProperty(derived, "own", NO, YES));

    unsigned count = 0;
    objc_property_t *list = protocol_copyPropertyList(derived, &count);
    CHECK_EQ(count, 1);
    CHECK_STR(property_getName(list[0]), "own");
    free(list);
    list = protocol_copyPropertyList2(derived, &count, YES, NO);
    CHECK_EQ(count, 1);
    CHECK_STR(property_getName(list[0]), "classOwn");
    free(list);
    CHECK_EQ(protocol_copyPropertyList2(derived, &count, NO, YES), NULL);
    CHECK_EQ(count, 0);
}

/* They lie in read-only memory, so a count or a flag written to one would fault. */
BALANCED_TEST(protocols_are_objects)
{
    static char key;
    Protocol *base = @protocol(ProtoBase);
    CHECK_EQ([base class], [Protocol class]);
    CHECK([base isKindOfClass:[NSObject class]]);
    CHECK([base isEqual:objc_getProtocol("ProtoBase")]);
    CHECK(![base isEqual:@protocol(ProtoDerived)]);
    CHECK(![base isEqual:[NSObject new]]);
    __weak id weak = base;
    CHECK_EQ(weak, base);
    objc_setAssociatedObject(base, &key, [Counted new], OBJC_ASSOCIATION_RETAIN);
    CHECK(objc_getAssociatedObject(base, &key));
    objc_removeAssociatedObjects(base);
}

TEST(protocols_that_are_nil)
{
    Protocol *base = @protocol(ProtoBase);
    unsigned count = 1;
    CHECK_STR(protocol_getName(nil), "nil");
    CHECK(!protocol_isEqual(base, nil));
    CHECK(!protocol_conformsToProtocol(nil, base));
    CHECK(!protocol_conformsToProtocol(base, nil));
    CHECK(!class_conformsToProtocol(Nil, base));
    CHECK(!class_conformsToProtocol([ProtoAdopter class], nil));
    CHECK(!protocol_getMethodDescription(nil, @selector(own), YES, YES).name);
    CHECK(!protocol_getProperty(nil, "own", YES, YES));
    CHECK(!protocol_getProperty(base, NULL, YES, YES));
    CHECK_EQ(class_copyProtocolList(Nil, NULL), NULL);
    CHECK_EQ(protocol_copyProtocolList(nil, NULL), NULL);
    CHECK_EQ(protocol_copyPropertyList(nil, NULL), NULL);
    CHECK_EQ(protocol_copyMethodDescriptionList(nil, YES, YES, &count), NULL);
    CHECK_EQ(count, 0);
}
