/* logging_mrc.m: instrumentObjcMessageSends. */
#include "mutation.h"

@interface Logged : NSObject
@end
@implementation Logged
- (long)logged
{
    return 1;
}
+ (long)logged
{
    return 2;
}
+ (BOOL)resolveInstanceMethod:(SEL)sel
{
    if (sel == @selector(honest))
        return class_addMethod(self, sel, imp_numbered(3), LONG_METHOD);
    return sel == @selector(boastful);
}
@end

static void log_to_trace(const char *line) { trace("[%s]", line); }

static void log_and_send(const char *line)
{
    [Logged logged];
    log_to_trace(line);
}

static const char *lines_logged(void (*logger)(const char *), void (^body)(void))
{
    objrt_set_message_logger(logger);
    instrumentObjcMessageSends(YES);
    body();
    instrumentObjcMessageSends(NO);
    objrt_set_message_logger(NULL);
    return trace_take();
}

BALANCED_TEST(logging_sees_every_send_while_it_is_on)
{
    Logged *obj = [[Logged new] autorelease];
    void (^sends)(void) = ^{
        CHECK_EQ([obj logged] + [obj logged], 2);
        CHECK_EQ([Logged logged], 2);
    };
    const char *expected = "[- Logged logged] [- Logged logged] [+ Logged logged]";
    sends();
    CHECK_STR(lines_logged(log_to_trace, sends), expected);
    CHECK_STR(lines_logged(log_and_send, sends), expected);
    objrt_set_message_logger(log_to_trace);
    sends();
    objrt_set_message_logger(NULL);
    CHECK_TRACE("");
}

BALANCED_TEST(logging_sees_a_dealloc_that_the_last_release_would_skip)
{
    Logged *obj = [Logged new];
    CHECK(strstr(lines_logged(log_to_trace,
                              ^{
                                  objc_release(obj);
                              }),
                 "[- Logged dealloc]"));
}

static const char *lines_for_resolving(SEL sel)
{
    Class cls = [Logged class];
    return lines_logged(log_to_trace, ^{
        class_respondsToSelector(cls, sel);
    });
}

BALANCED_TEST(logging_reports_what_a_resolver_did)
{
    const char *boast = "returned YES but added nothing";
    const char *lines = lines_for_resolving(@selector(honest));
    CHECK(strstr(lines, "honest") && !strstr(lines, boast));
    lines = lines_for_resolving(@selector(boastful));
    CHECK(strstr(lines, "boastful") && strstr(lines, boast));
    lines = lines_for_resolving(@selector(modest));
    CHECK(strstr(lines, "modest") && !strstr(lines, boast));
    CHECK_EQ(send_long([[Logged new] autorelease], @selector(honest)), 3);
}
