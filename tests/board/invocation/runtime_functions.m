/* runtime_functions.m: the runtime's functions for argument types and property attributes. */
#import <objc/NSObject.h>
#include <objc/runtime.h>
#include <objrt/selftest.h>
#include <stdlib.h>
#include <string.h>

struct InvFlags {
    unsigned ready : 1;
};

@interface InvDescribed : NSObject
@property (nonatomic, copy, getter=currentAction) void (^action)(void);
@end

@implementation InvDescribed
- (const char *)flags:(struct InvFlags)flags scale:(double)scale
{
    return flags.ready && scale > 0 ? "ready" : "";
}
@end

#define CHECK_COPY(call, expected) \
    do { \
        char *copy = (call); \
        CHECK_STR(copy ? copy : "(none)", expected); \
        free(copy); \
    } while (0)

static Method described(void)
{
    return class_getInstanceMethod([InvDescribed class], @selector(flags:scale:));
}

TEST(method_types_are_copied)
{
    CHECK_EQ(method_getNumberOfArguments(described()), 4);
    CHECK_COPY(method_copyReturnType(described()), "r*");
    CHECK_COPY(method_copyArgumentType(described(), 0), "@");
    CHECK_COPY(method_copyArgumentType(described(), 2), "{InvFlags=b1}");
    CHECK_COPY(method_copyArgumentType(described(), 3), "d");
    CHECK_COPY(method_copyArgumentType(described(), 4), "(none)");
    CHECK_COPY(method_copyArgumentType(described(), UINT_MAX), "(none)");
    CHECK_EQ(method_getNumberOfArguments(NULL), 0);
    CHECK_COPY(method_copyReturnType(NULL), "(none)");
    CHECK_COPY(method_copyArgumentType(NULL, 0), "(none)");
}

TEST(method_types_fill_a_buffer_as_strncpy_does)
{
    char buffer[] = "xxxxx";
    method_getArgumentType(described(), 2, buffer, 4);
    CHECK_STR(buffer, "{Invx");
    method_getReturnType(described(), buffer, 4);
    CHECK(memcmp(buffer, "r*\0\0x", 5) == 0);
    method_getArgumentType(described(), 4, buffer, 4);
    CHECK(memcmp(buffer, "\0\0\0\0x", 5) == 0);
    method_getReturnType(NULL, buffer, 5);
    CHECK_EQ(buffer[4], 0);
}

TEST(property_attributes_are_copied)
{
    objc_property_t property = class_getProperty([InvDescribed class], "action");
    const objc_property_attribute_t expected[] = {
        {"T", "@?"}, {"C", ""}, {"N", ""}, {"G", "currentAction"}, {"V", "_action"}};
    unsigned count = 0;
    objc_property_attribute_t *list = property_copyAttributeList(property, &count);
    CHECK_EQ(count, 5);
    for (unsigned i = 0; i < count && i < 5; i++) {
        CHECK_STR(list[i].name, expected[i].name);
        CHECK_STR(list[i].value, expected[i].value);
        CHECK_COPY(property_copyAttributeValue(property, expected[i].name), expected[i].value);
    }
    free(list);
    CHECK_COPY(property_copyAttributeValue(property, "R"), "(none)");
    CHECK_COPY(property_copyAttributeValue(property, NULL), "(none)");
    CHECK_COPY(property_copyAttributeValue(NULL, "T"), "(none)");
    CHECK(!property_copyAttributeList(NULL, &count));
    CHECK_EQ(count, 0);
}
