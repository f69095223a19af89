/* under_load.m: forwarding from every core and from handlers at once, and what the heap keeps. */
#import <Foundation/Foundation.h>

#include <kernel/kernel.h>
#include <stdatomic.h>

enum { ROUNDS = 300, SIGNATURES = 120, TIMER_MICROSECONDS = 2000 };

@interface Worker : NSObject
@end

@implementation Worker
- (size_t)lengthOf:(const char *)text failing:(id)thrown
{
    if (thrown)
        @throw thrown;
    return strlen(text);
}
@end

@interface Relay : NSProxy
@property Worker *worker;
@property BOOL retains;
@end

@implementation Relay
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    return [_worker methodSignatureForSelector:selector];
}
- (void)forwardInvocation:(NSInvocation *)invocation
{
    if (_retains)
        [invocation retainArguments];
    [invocation invokeWithTarget:_worker];
}
@end

static id plain, retaining;
static atomic_int interrupts;

static void forward(__unused void *context) { assert([plain lengthOf:"four" failing:nil] == 4); }

static void on_timer(void *context)
{
    forward(context);
    interrupts++;
}

static void fail_through(id relay)
{
    @try {
        [relay lengthOf:"" failing:[NSObject new]];
        abort();
    } @catch (NSObject *thrown) {
    }
}

static void refuse_a_signature(void)
{
    @try {
        [NSMethodSignature signatureWithObjCTypes:"v@:{Bits=b1}"];
        abort();
    } @catch (NSException *refusal) {
    }
}

static void work(void *context)
{
    timer_every(TIMER_MICROSECONDS, on_timer, NULL);
    for (unsigned i = 0; i < ROUNDS || !interrupts; i++) {
        @autoreleasepool {
            char types[32];
            unsigned size = i % SIGNATURES + 1;
            snprintf(types, sizeof types, "{S=[%uc]}@:", size);
            assert([NSMethodSignature signatureWithObjCTypes:types].methodReturnLength == size);
            forward(context);
            assert([retaining lengthOf:"three" failing:nil] == 5);
            fail_through(i % 2 ? plain : retaining);
            refuse_a_signature();
        }
    }
    timer_stop();
}

static size_t heap_after_work(void)
{
    for (unsigned cpu = 1; cpu < cpu_count(); cpu++)
        assert(cpu_start(cpu, work, NULL) == 0);
    work(NULL);
    for (unsigned cpu = 1; cpu < cpu_count(); cpu++)
        cpu_join(cpu);
    return heap_used();
}

static id make_relay(BOOL retains)
{
    Relay *relay = [Relay alloc];
    relay.worker = [Worker new];
    relay.retains = retains;
    return relay;
}

int main(void)
{
    plain = make_relay(NO);
    retaining = make_relay(YES);
    forward(NULL);
    size_t before = heap_used();
    for (int i = 0; i < 10 * ROUNDS; i++)
        forward(NULL);
    printf("grew by %ld with no pool\n", (long)(heap_used() - before));

    before = heap_after_work();
    printf("grew by %ld under load\n", (long)(heap_after_work() - before));
    return 0;
}
