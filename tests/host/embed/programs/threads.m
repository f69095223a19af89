/* threads.m: what the Linux port adds: a context for each thread, and waits that block. */
#import <objc/NSObject.h>
#include <objc/runtime.h>
#include <objrt/objrt.h>
#include <objrt/selftest.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum { THREADS = 4, THROWS = 200, HOLD_MICROSECONDS = 300000 };

static void run_threads(void *(*entry)(void *))
{
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        CHECK_EQ(pthread_create(&threads[i], NULL, entry, NULL), 0);
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
}

/* Together they need more than the 64 MiB that the port starts with. */
static void *make_large_class(void *unused)
{
    static atomic_int made;
    char name[16];
    snprintf(name, sizeof name, "Large%d", made++);
    Class cls = objc_allocateClassPair(NSObject.class, name, 12 << 20);
    objc_registerClassPair(cls);
    CHECK([[cls new] isKindOfClass:NSObject.class]);
    return unused;
}

TEST(the_arena_grows_below_4_gib) { run_threads(make_large_class); }

static atomic_int deallocs;

@interface Counted : NSObject
@end

@implementation Counted
- (void)dealloc
{
    deallocs++;
}
@end

static pthread_key_t later_key;

static void autorelease_one(void *unused)
{
    (void)unused;
    __attribute__((unused)) Counted *__autoreleasing object = [Counted new];
}

static void *autorelease_now_and_at_exit(void *unused)
{
    autorelease_one(unused);
    pthread_setspecific(later_key, &later_key);
    return NULL;
}

TEST(a_thread_that_ends_releases_what_it_autoreleased)
{
    deallocs = 0;
    CHECK_EQ(pthread_key_create(&later_key, autorelease_one), 0);
    run_threads(autorelease_now_and_at_exit);
    CHECK_EQ(deallocs, 2 * THREADS);
}

static void *throw_and_catch(void *unused)
{
    for (int i = 0; i < THROWS; i++) {
        @autoreleasepool {
            Counted *thrown = [Counted new];
            @try {
                @throw thrown;
            } @catch (id caught) {
                sched_yield();
                CHECK(caught == thrown);
            }
        }
    }
    return unused;
}

TEST(threads_catch_their_own_exceptions)
{
    deallocs = 0;
    run_threads(throw_and_catch);
    CHECK_EQ(deallocs, THREADS * THROWS);
}

static atomic_int initializations;

@interface Slow : NSObject
@end

@implementation Slow
+ (void)initialize
{
    usleep(HOLD_MICROSECONDS);
    initializations++;
}
@end

static void *await_initialize(void *unused)
{
    [Slow class];
    CHECK_EQ(initializations, 1);
    return unused;
}

TEST(threads_sleep_while_another_initializes)
{
    clock_t before = clock();
    run_threads(await_initialize);
    CHECK((clock() - before) * 1000000 / CLOCKS_PER_SEC < HOLD_MICROSECONDS / 2);
}

@interface Hooked : NSObject
@end

@implementation Hooked
- (int)number
{
    return 1;
}
@end

static int two(void) { return 2; }

/* A send that goes through the cache takes arena memory for it, and one through the table none. */
static void *change_and_send(void *unused)
{
    Hooked *hooked = [Hooked new];
    method_setImplementation(class_getInstanceMethod(Hooked.class, @selector(number)), (IMP)two);
    size_t used = objrt_arena_used();
    CHECK_EQ([hooked number], 2);
    CHECK_EQ(objrt_arena_used(), used);
    return unused;
}

TEST(a_change_among_threads_goes_back_to_the_table)
{
    pthread_t thread;
    CHECK_EQ(pthread_create(&thread, NULL, change_and_send, NULL), 0);
    pthread_join(thread, NULL);
}
