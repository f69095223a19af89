/* forwarding.m: what becomes of a message that no method or resolver takes. */
#include "../support/support.h"

@protocol ForwardedMessages
- (long)forwardedDouble:(long)value;
+ (long)forwardedDouble:(long)value;
- (long)nobodyImplementsThis;
+ (long)nobodyImplementsThis;
@end

@interface ForwardTarget : Counted
@end
@implementation ForwardTarget
- (long)forwardedDouble:(long)value
{
    return 2 * value + self.number;
}
@end

@interface ForwardRelay : Counted
@property (nonatomic, unsafe_unretained) id target;
@end
@implementation ForwardRelay
- (id)forwardingTargetForSelector:(SEL)sel
{
    trace("%s", sel_getName(sel));
    return _target;
}
+ (id)forwardingTargetForSelector:(SEL)sel
{
    return [[ForwardTarget alloc] initWithNumber:1000];
}
@end

static id relay_to(id target)
{
    ForwardRelay *relay = [ForwardRelay new];
    relay.target = target;
    return relay;
}

BALANCED_TEST(forwarding_asks_for_a_target_on_every_send)
{
    ForwardTarget *first = [[ForwardTarget alloc] initWithNumber:1];
    ForwardTarget *second = [[ForwardTarget alloc] initWithNumber:2];
    id relay = relay_to(first);
    CHECK_EQ([relay forwardedDouble:10], 21);
    [relay setTarget:second];
    CHECK_EQ([relay forwardedDouble:10], 22);
    CHECK_TRACE("forwardedDouble: forwardedDouble:");
    CHECK(![relay respondsToSelector:@selector(forwardedDouble:)]);
    keep_until_here(first);
    keep_until_here(second);
}

BALANCED_TEST(forwarding_follows_a_chain_of_targets)
{
    id target = [ForwardTarget new];
    id inner = relay_to(target);
    CHECK_EQ([relay_to(inner) forwardedDouble:4], 8);
    CHECK_TRACE("forwardedDouble: forwardedDouble:");
    keep_until_here(inner);
    keep_until_here(target);
}

BALANCED_TEST(forwarding_applies_to_class_messages)
{
    for (long value = 0; value < 3; value++)
        CHECK_EQ([(id)[ForwardRelay class] forwardedDouble:value], 1000 + 2 * value);
}

BALANCED_TEST(forwarding_to_nil_or_self_is_no_forwarding)
{
    id relay = relay_to(nil);
    const char *reason = "-[ForwardRelay forwardedDouble:]: unrecognized selector sent to instance";
    void (^send)(void) = ^{
        [relay forwardedDouble:1];
    };
    CHECK(raises_unrecognized(reason, send));
    [relay setTarget:relay];
    CHECK(raises_unrecognized(reason, send));
    CHECK_TRACE("forwardedDouble: forwardedDouble:");
}

BALANCED_TEST(forwarding_ends_in_apples_exception)
{
    id target = [ForwardTarget new];
    CHECK(raises_unrecognized(
        "-[ForwardTarget nobodyImplementsThis]: unrecognized selector sent to instance 0x", ^{
            [relay_to(target) nobodyImplementsThis];
        }));
    CHECK(raises_unrecognized(
        "+[ForwardTarget nobodyImplementsThis]: unrecognized selector sent to class 0x", ^{
            [(id)[ForwardTarget class] nobodyImplementsThis];
        }));
    CHECK(raises_unrecognized("-[ForwardTarget hash]: unrecognized selector", ^{
        [target doesNotRecognizeSelector:@selector(hash)];
    }));
    CHECK(raises_unrecognized("-[ForwardTarget hash]: unrecognized selector", ^{
        objrt_raise_unrecognized(target, @selector(hash));
    }));
}

BALANCED_TEST(forwarding_takes_a_null_selector)
{
    id target = [ForwardTarget new];
    CHECK_EQ([target forwardedDouble:1], 2);
    CHECK(raises_unrecognized("-[ForwardTarget <null selector>]", ^{
        send_long(target, NULL);
    }));
}

@interface ForwardRefuser : Counted
@end
@implementation ForwardRefuser
- (void)doesNotRecognizeSelector:(SEL)sel
{
    trace("%s", sel_getName(sel));
    @throw self;
}
@end

BALANCED_TEST(forwarding_sends_does_not_recognize_selector)
{
    id refuser = [ForwardRefuser new];
    id thrown = thrown_by(^{
        [refuser nobodyImplementsThis];
    });
    CHECK_EQ(thrown, refuser);
    CHECK_TRACE("nobodyImplementsThis");
}

BALANCED_TEST(forwarding_marker_is_callable)
{
    id target = [ForwardTarget new];
    SEL sel = @selector(forwardedDouble:);
    IMP imp = class_getMethodImplementation([ForwardRelay class], sel);
    CHECK_EQ(imp, _objc_msgForward);
    CHECK_EQ(((long (*)(id, SEL, long))imp)(relay_to(target), sel, 8), 16);
    keep_until_here(target);
}

static long forward_handler(id self, SEL sel, long value)
{
    trace("%s %s", object_getClassName(self), sel_getName(sel));
    return -value;
}

BALANCED_TEST(forwarding_handler_can_be_replaced)
{
    id target = [ForwardTarget new];
    id relay = relay_to(target);
    CHECK_EQ([relay forwardedDouble:3], 6);
    objc_setForwardHandler((void *)forward_handler, NULL);
    CHECK_EQ([relay forwardedDouble:3], -3);
    objc_setForwardHandler(NULL, NULL);
    CHECK_EQ([relay forwardedDouble:3], 6);
    CHECK_TRACE("forwardedDouble: ForwardRelay forwardedDouble: forwardedDouble:");
    keep_until_here(target);
}

@interface ForwardShrugger : NSObject
@end
@implementation ForwardShrugger
- (void)doesNotRecognizeSelector:(SEL)sel
{
}
@end

TEST_FATAL(forwarding_stops_if_does_not_recognize_selector_returns, "nobodyImplementsThis")
{
    [(id)[ForwardShrugger new] nobodyImplementsThis];
}

TEST_FATAL(forwarding_prints_a_percent_sign_as_text, "-[NSObject %s%n%d]: unrecognized selector")
{
    send_long([NSObject new], sel_registerName("%s%n%d"));
}

TEST_FATAL(forwarding_prints_a_very_long_selector, "-[NSObject xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx")
{
    static char name[100000];
    memset(name, 'x', sizeof name - 1);
    send_long([NSObject new], sel_registerName(name));
}
