/* support.m: runs a random program's steps, and prints its state between them. */
#import "support.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

Node *roots[ROOT_COUNT];
uint64_t checksum, executed, last_rank, departed;
static int alive;

@implementation Token

- (instancetype)init
{
    self = [super init];
    alive++;
    return self;
}

- (void)dealloc
{
    alive--;
}

@end

void set_root(uint64_t index, Node *node) { roots[index % ROOT_COUNT] = node; }

uint64_t call_action(Action action, uint64_t argument) { return action(argument); }

void expect(BOOL holds, const char *what)
{
    if (!holds) {
        printf("wrong: %s\n", what);
        exit(2);
    }
}

/* No pool or local variable holds a Node here, so just those that the roots reach are alive. */
static void print_state(void)
{
    @autoreleasepool {
        printf("checksum %" PRIx64 " departed %" PRIx64 " alive %d peers", checksum, departed,
               alive);
        for (int i = 0; i < ROOT_COUNT; i++) {
            printf(" %" PRIu64, roots[i].peer.rank);
        }
        printf("\n");
    }
}

int run_steps(void (*const steps[])(void), int count)
{
    /* The second round meets full caches, initialized classes and changed methods. */
    for (int i = 0; i < 2 * count; i++) {
        @autoreleasepool {
            @try {
                steps[i % count]();
            } @catch (Node *thrown) {
                mix(thrown.rank);
            }
        }
        print_state();
    }
    @autoreleasepool {
        for (int i = 0; i < ROOT_COUNT; i++) {
            roots[i] = nil;
        }
    }
    print_state();
    printf("executed %" PRIx64 "\n", executed);
    return alive != 0;
}
