/* arguments.m: every argument register survives a first send, a forward and objc_msgLookup. */
#include "../support/support.h"
#include <stdarg.h>

/* Two lanes, so that a routine which saves only the low half of a register is caught. */
typedef long wide __attribute__((vector_size(16)));

#define EVERY_REGISTER \
    long x2, long x3, long x4, long x5, long x6, long x7, wide q0, wide q1, wide q2, wide q3, \
        wide q4, wide q5, wide q6, wide q7, long spilled

static void spoil_argument_registers(void)
{
    __asm__ volatile(".irp n,0,1,2,3,4,5,6,7\n mov x\\n, #-1\n movi v\\n\\().16b, #0xee\n .endr\n"
                     "mov x8, #-1"
                     :
                     :
                     : "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "v0", "v1", "v2", "v3",
                       "v4", "v5", "v6", "v7");
}

@interface ArgumentsBase : NSObject
@end

@implementation ArgumentsBase
+ (void)initialize
{
    spoil_argument_registers();
}

+ (struct many_words)x2:(long)x2
                     x3:(long)x3
                     x4:(long)x4
                     x5:(long)x5
                     x6:(long)x6
                     x7:(long)x7
                     q0:(wide)q0
                     q1:(wide)q1
                     q2:(wide)q2
                     q3:(wide)q3
                     q4:(wide)q4
                     q5:(wide)q5
                     q6:(wide)q6
                     q7:(wide)q7
                spilled:(long)spilled
{
    wide vectors[] = {q0, q1, q2, q3, q4, q5, q6, q7};
    long intact = 0;
    for (int i = 0; i < 8; i++)
        intact += vectors[i][0] == i && vectors[i][1] == 100 + i;
    return (struct many_words){{x2, x3, x4, x5, x6, x7, spilled, intact}};
}

+ (double)sum:(int)count, ...
{
    va_list arguments;
    va_start(arguments, count);
    double sum = 0;
    while (count-- > 0) {
        sum += va_arg(arguments, int);
        sum += va_arg(arguments, double);
    }
    va_end(arguments);
    return sum;
}
@end

SUBCLASS(ArgumentsSent, ArgumentsBase)
SUBCLASS(ArgumentsSentToSuper, ArgumentsBase)
SUBCLASS(ArgumentsLookedUp, ArgumentsBase)
SUBCLASS(ArgumentsLookedUpInSuper, ArgumentsBase)
SUBCLASS(ArgumentsVariadic, ArgumentsBase)

@interface ArgumentsForwarder : NSObject
@end
@implementation ArgumentsForwarder
+ (BOOL)resolveClassMethod:(SEL)sel
{
    spoil_argument_registers();
    return NO;
}
+ (id)forwardingTargetForSelector:(SEL)sel
{
    spoil_argument_registers();
    return [ArgumentsBase class];
}
@end

#define LOOK_UP_THEN_JUMP(name, lookup) \
    __attribute__((naked)) static void name(void) \
    { \
        __asm__("stp x29, x30, [sp, #-16]!\n bl " lookup "\n ldp x29, x30, [sp], #16\n br x17"); \
    }

LOOK_UP_THEN_JUMP(send_by_lookup, "objc_msgLookup")
LOOK_UP_THEN_JUMP(send_by_super_lookup, "objc_msgLookupSuper2")

static void check_arguments_arrive(IMP messenger, const void *receiver)
{
    struct many_words (*send)(const void *, SEL, EVERY_REGISTER) = (__typeof__(send))messenger;
    SEL sel = @selector(x2:x3:x4:x5:x6:x7:q0:q1:q2:q3:q4:q5:q6:q7:spilled:);
    const struct many_words expected = {{2, 3, 4, 5, 6, 7, 9, 8}};
    for (int round = 0; round < 3; round++) {
        struct many_words result =
            send(receiver, sel, 2, 3, 4, 5, 6, 7, (wide){0, 100}, (wide){1, 101}, (wide){2, 102},
                 (wide){3, 103}, (wide){4, 104}, (wide){5, 105}, (wide){6, 106}, (wide){7, 107}, 9);
        for (int i = 0; i < 8; i++)
            CHECK_EQ(result.values[i], expected.values[i]);
    }
}

static const void *unsent_class(const char *name) { return (__bridge void *)objc_getClass(name); }

TEST(arguments_survive_a_first_send)
{
    check_arguments_arrive(objc_msgSend, unsent_class("ArgumentsSent"));
}

TEST(arguments_survive_a_first_super_send)
{
    Class cls = objc_getClass("ArgumentsSentToSuper");
    check_arguments_arrive(objc_msgSendSuper, &(struct objc_super){cls, metaclass_of(cls)});
    check_arguments_arrive(objc_msgSendSuper2, &(struct objc_super){cls, metaclass_of(cls)});
}

TEST(arguments_survive_a_resolver_and_forwarding)
{
    check_arguments_arrive(objc_msgSend, unsent_class("ArgumentsForwarder"));
}

TEST(arguments_survive_msg_lookup)
{
    check_arguments_arrive(send_by_lookup, unsent_class("ArgumentsLookedUp"));
    check_arguments_arrive(send_by_lookup, unsent_class("ArgumentsForwarder"));
    Class cls = objc_getClass("ArgumentsLookedUpInSuper");
    check_arguments_arrive(send_by_super_lookup, &(struct objc_super){cls, metaclass_of(cls)});
}

TEST(arguments_msg_lookup_of_nil_gives_a_method_that_returns_zero)
{
    struct two_words words = ((struct two_words(*)(id, SEL))send_by_lookup)(nil, @selector(hash));
    CHECK_EQ(words.first, 0);
    CHECK_EQ(words.second, 0);
}

TEST(arguments_of_a_variadic_method_arrive)
{
    for (int round = 0; round < 2; round++) {
        double sum = [ArgumentsVariadic
            sum:9, 1, 0.5, 2, 0.5, 3, 0.5, 4, 0.5, 5, 0.5, 6, 0.5, 7, 0.5, 8, 0.5, 9, 0.5];
        CHECK(sum == 49.5);
    }
}
