/* nsobject_mrc.m: NSObject's usual methods, on instances and on classes. */
#include "../support/support.h"

@interface UsualObject : Counted
@end
@implementation UsualObject
- (id)usualFirst:(id)first
{
    return first;
}
- (id)usualFirst:(id)first second:(id)second
{
    return second;
}
+ (id)usualFirst:(id)first second:(id)second
{
    return first;
}
@end

/* Lies about its class, as key-value observing does. */
@interface UsualLiar : UsualObject
@end
@implementation UsualLiar
- (Class)class
{
    return [Counted class];
}
@end

BALANCED_TEST(nsobject_knows_its_class)
{
    UsualObject *obj = [[UsualObject new] autorelease];
    CHECK_EQ([obj self], obj);
    CHECK_EQ([obj class], objc_getClass("UsualObject"));
    CHECK_EQ([obj superclass], [Counted class]);
    CHECK([obj isKindOfClass:[NSObject class]]);
    CHECK(![obj isKindOfClass:[UsualLiar class]]);
    CHECK(![obj isKindOfClass:Nil]);
    CHECK([obj isMemberOfClass:[UsualObject class]]);
    CHECK(![obj isMemberOfClass:[Counted class]]);
    CHECK(![obj isProxy]);
    CHECK_EQ([obj zone], [[[NSObject new] autorelease] zone]);
}

TEST(nsobject_class_knows_its_place)
{
    Class cls = [UsualObject class];
    CHECK_EQ([cls class], cls);
    CHECK_EQ([cls self], cls);
    CHECK_EQ([cls superclass], [Counted class]);
    CHECK_EQ([NSObject superclass], Nil);
    CHECK([cls isSubclassOfClass:cls] && [cls isSubclassOfClass:[NSObject class]]);
    CHECK(![Counted isSubclassOfClass:cls]);
    CHECK(![cls isKindOfClass:cls]);
    CHECK([cls isKindOfClass:metaclass_of([Counted class])]);
    CHECK([cls isKindOfClass:[NSObject class]]);
    CHECK([cls isMemberOfClass:metaclass_of(cls)]);
    CHECK(![cls isMemberOfClass:cls]);
}

BALANCED_TEST(nsobject_asks_itself_for_its_class)
{
    UsualLiar *liar = [[UsualLiar new] autorelease];
    CHECK([liar isMemberOfClass:[Counted class]]);
    CHECK(![liar isKindOfClass:[UsualObject class]]);
    CHECK_EQ([liar superclass], [NSObject class]);
    CHECK(![liar respondsToSelector:@selector(usualFirst:)]);
}

BALANCED_TEST(nsobject_is_equal_only_to_itself)
{
    id obj = [[UsualObject new] autorelease], other = [[UsualObject new] autorelease];
    CHECK([obj isEqual:obj] && ![obj isEqual:other] && ![obj isEqual:nil]);
    CHECK_EQ([obj hash], obj);
    CHECK([[Counted class] isEqual:[Counted class]]);
    CHECK_EQ([Counted hash], [Counted class]);
}

BALANCED_TEST(nsobject_says_what_it_responds_to)
{
    UsualObject *obj = [[UsualObject new] autorelease];
    CHECK([obj respondsToSelector:@selector(usualFirst:)]);
    CHECK(![obj respondsToSelector:@selector(alloc)]);
    CHECK(![obj respondsToSelector:NULL]);
    CHECK([UsualObject respondsToSelector:@selector(alloc)]);
    CHECK(![UsualObject respondsToSelector:@selector(usualFirst:)]);
    CHECK([UsualObject instancesRespondToSelector:@selector(usualFirst:)]);
    CHECK(![UsualObject instancesRespondToSelector:NULL]);
    CHECK_EQ([obj methodForSelector:@selector(alloc)], _objc_msgForward);
    CHECK_EQ([UsualObject methodForSelector:@selector(new)],
             method_getImplementation(class_getClassMethod([NSObject class], @selector(new))));
    CHECK(![NSObject resolveInstanceMethod:@selector(alloc)]);
    CHECK(![NSObject resolveClassMethod:@selector(usualFirst:)]);
    CHECK_EQ([obj forwardingTargetForSelector:@selector(alloc)], nil);
}

BALANCED_TEST(nsobject_performs_selectors)
{
    id obj = [[UsualObject new] autorelease], first = [NSObject class], second = [Counted class];
    SEL both = @selector(usualFirst:second:);
    CHECK_EQ([obj performSelector:@selector(self)], obj);
    CHECK_EQ([obj performSelector:@selector(usualFirst:) withObject:first], first);
    CHECK_EQ([obj performSelector:both withObject:first withObject:second], second);
    CHECK_EQ([UsualObject performSelector:both withObject:first withObject:second], first);
    CHECK(raises_unrecognized("-[UsualObject <null selector>]", ^{
        [obj performSelector:NULL];
    }));
}

BALANCED_TEST(nsobject_copies_through_the_zone_methods)
{
    Counted *obj = [[[Counted alloc] initWithNumber:4] autorelease];
    CHECK_EQ([[[obj copy] autorelease] number], 4);
    CHECK_EQ([[[obj mutableCopy] autorelease] number], -4);
    CHECK_EQ([[Counted class] copy], [Counted class]);
    CHECK_EQ([[Counted class] mutableCopy], [Counted class]);
    CHECK_EQ([Counted copyWithZone:NULL], [Counted class]);
    CHECK(raises_unrecognized("-[NSObject copyWithZone:]", ^{
        [[[[NSObject new] autorelease] copy] release];
    }));
}

TEST(nsobject_has_finalize) { CHECK([NSObject instancesRespondToSelector:@selector(finalize)]); }
