/*
 * support.h: what every random program starts from. See random_programs/__init__.py.
 *
 * The helpers are inline and call nothing, so that they hide no code from an optimizer.
 */
#import <objc/NSObject.h>
#import <objc/runtime.h>
#include <stdint.h>

/* KEEP makes a borrowed object last until the pool ends; GIVE_UP does so for an owned one. */
#if __has_feature(objc_arc)
#define KEEP(object) (object)
#define GIVE_UP(object) (object)
#else
#define KEEP(object) [[(object) retain] autorelease]
#define GIVE_UP(object) [(object) autorelease]
#endif

#define EXECUTED(feature) (executed |= 1ULL << FEATURE_##feature)

enum { ROOT_COUNT = 4 };

typedef struct {
    uint32_t low;
    uint64_t high;
} Pair;

typedef struct {
    double x, y, z;
} Triple;

typedef struct {
    uint64_t words[5];
} Large;

typedef uint64_t (^Action)(uint64_t);

/* Each Node owns one, which counts it as alive, so a Node needs no -dealloc of its own. */
@interface Token : NSObject
@end

/* No cycle can form: next and action hold only Nodes of lower rank, and a copy has rank 0. */
@interface Node : NSObject
@property (nonatomic) uint64_t rank, state;
@property (atomic) Triple position;
@property (nonatomic, strong) Token *token;
@property (nonatomic, strong) Node *next;
@property (atomic, strong) Node *shared;
@property (nonatomic, weak) Node *peer;
@property (nonatomic, copy) Node *twin;
@property (atomic, copy) Action action;
@end

/* These two pass every message on to the target. */
id new_relay(Node *target) __attribute__((ns_returns_retained));
id new_proxy(Node *target) __attribute__((ns_returns_retained));

extern Node *roots[ROOT_COUNT];
extern uint64_t checksum, executed, last_rank;
/* What the -dealloc methods add up. It is a sum because their order is not fixed. */
extern uint64_t departed;

static inline void mix(uint64_t value)
{
    checksum = (checksum ^ value ^ (checksum >> 29)) * 0x100000001b3;
}

/* When a weak reference becomes nil is not fixed, so in mid-step only one to a root is used. */
static inline BOOL is_root(Node *node)
{
    for (int i = 0; i < ROOT_COUNT; i++) {
        if (node && roots[i] == node) {
            return YES;
        }
    }
    return NO;
}

void set_root(uint64_t index, Node *node);
uint64_t call_action(Action action, uint64_t argument);
/* Stops the program unless something that the generator knows to be true is. */
void expect(BOOL holds, const char *what);
/* Prints a line after each step. Returns main's status, which is 0 if no Node is left alive. */
int run_steps(void (*const steps[])(void), int count);
