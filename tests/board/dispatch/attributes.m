/* attributes.m: clang's attributes that change how a class is reached. */
#include "../support/support.h"

@interface AttributesDirect : NSObject
- (long)direct __attribute__((objc_direct));
+ (long)direct __attribute__((objc_direct));
@end

@implementation AttributesDirect
+ (void)initialize
{
    trace("initialize");
}
- (long)direct
{
    return 1;
}
+ (long)direct
{
    return 2;
}
@end

BALANCED_TEST(attributes_direct_methods_initialize_and_take_nil)
{
    CHECK_EQ([AttributesDirect direct], 2);
    CHECK_TRACE("initialize");
    AttributesDirect *obj = [AttributesDirect new], *nothing = nil;
    CHECK_EQ([obj direct], 1);
    CHECK_EQ([nothing direct], 0);
    CHECK(![obj respondsToSelector:sel_registerName("direct")]);
}

__attribute__((objc_nonlazy_class))
@interface AttributesEager : NSObject
@end
@implementation AttributesEager
@end

/* clang looks this one up by name each time. */
__attribute__((objc_runtime_visible, objc_runtime_name("AttributesEager")))
@interface AttributesByName : NSObject
@end

TEST(attributes_runtime_visible_class_is_found_by_name)
{
    CHECK_EQ([AttributesByName class], [AttributesEager class]);
}
