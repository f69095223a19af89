/*
 * fairness_mrc.m: every core gets its share of a lock that the others take again at once.
 *
 * It needs `objrt-run --icount`: on threads, the host decides which core runs at all.
 */
#import <objc/NSObject.h>

#include <kernel/kernel.h>
#include <objc/objc-sync.h>
#include <objrt/selftest.h>
#include <stdatomic.h>
#include <sys/lock.h>

enum { CORES = 4, TURNS = 400 };

static void (*operation)(void);
static atomic_uint arrived, turns;
static unsigned longest_waits[CORES];

static void tick(void *unused) { (void)unused; }

/* Notes the most turns that others had between two of this core's. */
static void contend(void *unused)
{
    (void)unused;
    /* The emulator changes cores at each deadline, and so in the middle of holds. */
    timer_every(7 + cpu_index(), tick, NULL);
    for (arrived++; arrived < CORES;)
        __asm__ volatile("yield");
    unsigned *longest = &longest_waits[cpu_index()];
    *longest = 0;
    for (unsigned last = 0; last < TURNS;) {
        operation();
        unsigned now = ++turns;
        if (now - last - 1 > *longest)
            *longest = now - last - 1;
        last = now;
    }
    timer_stop();
}

static void check_fair(void (*contended)(void))
{
    operation = contended;
    arrived = turns = 0;
    for (unsigned core = 1; core < CORES; core++)
        CHECK_EQ(cpu_start(core, contend, NULL), 0);
    contend(NULL);
    for (unsigned core = 1; core < CORES; core++)
        cpu_join(core);
    /* Turns are counted outside the lock, where a core may fall one round behind. */
    for (unsigned core = 0; core < CORES; core++) {
        if (!CHECK(longest_waits[core] <= 2 * CORES))
            printf("# core %u was passed %u times\n", core, longest_waits[core]);
    }
}

static void hold(id obj)
{
    @synchronized(obj) {
        delay_us(30);
    }
}

static void hold_class(void) { hold([NSObject class]); }

TEST(synchronized_is_fair) { check_fair(hold_class); }

static char addresses[2048];

static void hold_address(void) { hold((id)addresses); }

TEST(synchronized_is_fair_among_many_held_locks)
{
    for (size_t i = 1; i < sizeof addresses; i++)
        objc_sync_enter((id)&addresses[i]);
    check_fair(hold_address);
    for (size_t i = 1; i < sizeof addresses; i++)
        CHECK_EQ(objc_sync_exit((id)&addresses[i]), OBJC_SYNC_SUCCESS);
}

struct page {
    char bytes[200000];
};

@interface Book : NSObject
@property struct page page;
@end
@implementation Book
@end

static Book *book;

/* An atomic struct is copied under spinlocks, for longer than a core's turn on the emulator. */
static void copy_page(void)
{
    static struct page copies[CORES];
    copies[cpu_index()] = book.page;
}

TEST(runtime_spinlocks_are_fair)
{
    book = [Book new];
    check_fair(copy_page);
}

static _LOCK_T stream_lock;

static void hold_stream(void)
{
    __retarget_lock_acquire_recursive(stream_lock);
    delay_us(30);
    __retarget_lock_release_recursive(stream_lock);
}

TEST(stream_locks_are_fair)
{
    __retarget_lock_init_recursive(&stream_lock);
    check_fair(hold_stream);
}

/* The C library's own lock masks interrupts, and is waited for as the heap's and the console's. */
static void hold_library(void)
{
    __LIBC_LOCK();
    delay_us(30);
    __LIBC_UNLOCK();
}

TEST(kernel_spinlocks_are_fair) { check_fair(hold_library); }
