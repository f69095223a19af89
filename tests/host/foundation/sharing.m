/* sharing.m: every core, and a timer handler on each, reads the same immutable objects. */
#import <Foundation/Foundation.h>
#include <kernel/kernel.h>
#include <stdatomic.h>

#define FOUR(text) text text text text

enum { ROUNDS = 3000, HANDLER_RUNS = 20, PERIOD = 5, LENGTH = PERIOD * 64 };

static NSDictionary<NSNumber *, NSArray<NSString *> *> *shared;
static NSArray<NSString *> *unread;
static atomic_int wrong, handler_runs, next_start;

/* Reads from a place of its own, so that each string's one cursor is fought over. */
static void read_shared(void)
{
    static const unichar units[PERIOD] = {'a', 0xe9, 0x20ac, 0xd83d, 0xde00};
    unsigned turn = (unsigned)next_start++, start = turn * 37 % (LENGTH - 8);
    @autoreleasepool {
        for (NSString *string in shared[@7.0]) {
            wrong += string.length != LENGTH;
            for (unsigned i = start; i < start + 8; i++)
                wrong += [string characterAtIndex:i] != units[i % PERIOD];
        }
        /* Neighbouring turns race to make one string's index, and to fill it. */
        wrong += [unread[turn / 8 % unread.count] characterAtIndex:start] != units[start % PERIOD];
        wrong += [NSString stringWithFormat:@"%@", @(start)].intValue != (int)start;
    }
}

static void handler(void *unused)
{
    read_shared();
    handler_runs++;
    timer_after(500, handler, unused);
}

static void work(void *unused)
{
    timer_after_ticks(1, handler, unused);
    for (int round = 0; round < ROUNDS || handler_runs < HANDLER_RUNS; round++)
        read_shared();
    timer_stop();
}

static void work_on_every_core(void)
{
    @autoreleasepool {
        NSString *literal = @FOUR(FOUR(FOUR("aé€😀")));
        shared = @{@7 : @[ literal, [NSString stringWithString:literal] ]};
        NSMutableArray *copies = [NSMutableArray new];
        for (int i = 0; i < ROUNDS / 2; i++)
            [copies addObject:[NSString stringWithString:literal]];
        unread = [copies copy];
        for (unsigned cpu = 1; cpu < cpu_count(); cpu++)
            wrong += cpu_start(cpu, work, NULL) != 0;
        work(NULL);
        for (unsigned cpu = 1; cpu < cpu_count(); cpu++)
            cpu_join(cpu);
        shared = nil;
        unread = nil;
    }
}

int main(void)
{
    work_on_every_core();
    size_t before = heap_used();
    handler_runs = 0;
    work_on_every_core();
    printf("%d wrong, %ld bytes leaked, handlers %s\n", wrong, (long)(heap_used() - before),
           handler_runs >= HANDLER_RUNS ? "ran" : "did not run");
}
