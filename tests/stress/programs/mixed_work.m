/* mixed_work.m: the steps behind mixed_work.h. */
#include "mixed_work.h"

#import <Foundation/Foundation.h>
#include <objrt/objrt.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition) ((condition) ? (void)0 : fail(__LINE__, #condition))

/* These leave room in each cache for -left and -right, which a send during an exchange adds. */
enum { MADE_SELECTORS = 28 };
enum { HOLDERS = 4, ALIVE = 0x600d, FORWARDED = 77 };

static atomic_long live;

static void fail(int line, const char *condition)
{
    printf("mixed_work.m:%d: failed: %s\n", line, condition);
    fflush(stdout);
    abort();
}

@interface Item : NSObject
@property (nonatomic) long state;
@end

@implementation Item
- (instancetype)init
{
    self = [super init];
    _state = ALIVE;
    atomic_fetch_add_explicit(&live, 1, memory_order_relaxed);
    return self;
}

- (void)dealloc
{
    REQUIRE(_state == ALIVE);
    _state = 0;
    atomic_fetch_sub_explicit(&live, 1, memory_order_relaxed);
}

- (long)left
{
    return 1;
}

- (long)right
{
    return 2;
}
@end

/* Its +initialize puts barrier thunks, and after an exchange the cache, in the way of its sends. */
@interface InitializedItem : Item
@end

@implementation InitializedItem
+ (void)initialize
{
}
@end

/* Counts as overriding -retain, which work_begin arranges, so readers must borrow it. */
@interface BorrowedItem : Item
@end

@implementation BorrowedItem
@end

struct pair {
    long value, negated;
};

@interface Holder : NSObject {
  @public
    long visits; /* under @synchronized */
}
@property (atomic, strong) Item *strong;
@property (atomic, weak) Item *weak;
@property (atomic, copy) long (^block)(void);
@property (atomic) struct pair pair;
@end

@implementation Holder
@end

@interface Forwarder : NSObject
@end

@implementation Forwarder
- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector
{
    return [Item instanceMethodSignatureForSelector:selector];
}

- (void)forwardInvocation:(NSInvocation *)invocation
{
    long result = FORWARDED;
    [invocation setReturnValue:&result];
}
@end

static Holder *holders[HOLDERS];
static SEL made_selectors[MADE_SELECTORS];
static atomic_long visits;

static unsigned below(struct worker *worker, unsigned limit)
{
    worker->seed = worker->seed * 1664525 + 1013904223;
    return (uint64_t)worker->seed * limit >> 32;
}

static Item *new_item(struct worker *worker)
{
    Class classes[] = {Item.class, InitializedItem.class, BorrowedItem.class};
    return [classes[below(worker, 3)] new];
}

static long send(id receiver, SEL selector)
{
    return ((long (*)(id, SEL))objc_msgSend)(receiver, selector);
}

static long answer_selector(id self, SEL selector)
{
    (void)self;
    return (long)(void *)selector;
}

static void require_alive_or_nil(Item *item) { REQUIRE(item == nil || item.state == ALIVE); }

static void send_exchanged(struct worker *worker, Holder *holder)
{
    Item *item = holder.strong;
    long result = below(worker, 2) ? [item left] : [item right];
    REQUIRE(result == 1 || result == 2);
    if (below(worker, 4) == 0)
        method_exchangeImplementations(class_getInstanceMethod(Item.class, @selector(left)),
                                       class_getInstanceMethod(Item.class, @selector(right)));
}

static void send_cached(struct worker *worker, Holder *holder)
{
    SEL selector = made_selectors[below(worker, MADE_SELECTORS)];
    REQUIRE(sel_registerName(sel_getName(selector)) == selector);
    REQUIRE(send(holder.strong, selector) == (long)(void *)selector);
    if (below(worker, 4) == 0)
        class_replaceMethod(Item.class, selector, (IMP)answer_selector, "q@:");
}

static void replace_strong(struct worker *worker, Holder *holder)
{
    REQUIRE(holder.strong.state == ALIVE);
    holder.strong = new_item(worker);
}

static void use_weak(struct worker *worker, Holder *holder)
{
    require_alive_or_nil(holder.weak);
    __weak Item *local = holders[below(worker, HOLDERS)].strong;
    holder.weak = local;
    require_alive_or_nil(local);
}

static void associate(struct worker *worker, Holder *holder)
{
    static const char keys[3];
    const void *key = &keys[below(worker, sizeof keys)];
    id owner = below(worker, 2) ? holder : holder.strong;
    require_alive_or_nil(objc_getAssociatedObject(owner, key));
    objc_setAssociatedObject(owner, key, below(worker, 4) ? new_item(worker) : nil,
                             OBJC_ASSOCIATION_RETAIN);
}

static void fill_pool(struct worker *worker, Holder *holder)
{
    for (unsigned left = below(worker, 16) ? 4 : 300; left != 0; left--) {
        __autoreleasing Item *item = left % 8 ? holder.strong : new_item(worker);
        REQUIRE(item.state == ALIVE);
    }
}

static void share_block(struct worker *worker, Holder *holder)
{
    long (^block)(void) = holder.block;
    REQUIRE(block == nil || block() == ALIVE);
    __block Item *item = new_item(worker);
    holder.block = ^{
        return item.state;
    };
}

static void copy_struct(struct worker *worker, Holder *holder)
{
    struct pair pair = holder.pair;
    REQUIRE(pair.value == -pair.negated);
    holder.pair = (struct pair){worker->seed, -(long)worker->seed};
}

static void throw_and_catch(struct worker *worker, Holder *holder)
{
    Item *item = holder.strong, *caught = nil;
    @try {
        @synchronized(new_item(worker)) {
            @throw item;
        }
    } @catch (Item *thrown) {
        caught = thrown;
    }
    REQUIRE(caught == item);
}

static void synchronize(struct worker *worker, Holder *holder)
{
    /* A handler must not wait for the code it interrupted. */
    if (worker->is_handler)
        return;
    @synchronized(holder) {
        holder->visits++;
    }
    atomic_fetch_add_explicit(&visits, 1, memory_order_relaxed);
}

static void make_class(struct worker *worker, Holder *holder)
{
    char name[] = {'M', (char)('0' + worker->number / 10), (char)('0' + worker->number % 10), 0};
    Class cls = objc_allocateClassPair(object_getClass(holder.strong), name, 0);
    long number = worker->seed;
    IMP imp = imp_implementationWithBlock(^(id self) {
        (void)self;
        return number;
    });
    REQUIRE(class_addIvar(cls, "extra", sizeof(long), 3, "q"));
    REQUIRE(class_addMethod(cls, @selector(left), imp, "q@:"));
    objc_registerClassPair(cls);
    REQUIRE(objc_getClass(name) == cls);
    @autoreleasepool {
        Item *item = [cls new];
        REQUIRE([item left] == number);
        for (unsigned i = below(worker, MADE_SELECTORS); i < MADE_SELECTORS; i++)
            REQUIRE(send(item, made_selectors[i]) == (long)(void *)made_selectors[i]);
    }
    objc_disposeClassPair(cls);
    REQUIRE(imp_removeBlock(imp));
}

static void use_foundation(struct worker *worker, Holder *holder)
{
    NSString *key = [NSString stringWithFormat:@"%@ %u", @"key", worker->seed];
    NSDictionary *dictionary = @{key : @[ holder.strong, @(worker->seed) ]};
    NSArray *array = dictionary[[key mutableCopy]];
    REQUIRE([array[0] state] == ALIVE && [array[1] unsignedIntValue] == worker->seed);
    REQUIRE(send([Forwarder new], @selector(left)) == FORWARDED);
}

static id retain_as_usual(__unsafe_unretained id self, SEL selector)
    __attribute__((ns_returns_retained));

static id retain_as_usual(__unsafe_unretained id self, SEL selector)
{
    void *(*inherited)(void *, SEL) =
        (void *(*)(void *, SEL))class_getMethodImplementation(NSObject.class, selector);
    return (__bridge_transfer id)inherited((__bridge void *)self, selector);
}

void work_begin(void)
{
    for (unsigned i = 0; i < MADE_SELECTORS; i++) {
        made_selectors[i] = sel_registerName((char[]){'m', (char)('a' + i), 0});
        class_addMethod(Item.class, made_selectors[i], (IMP)answer_selector, "q@:");
    }
    class_addMethod(BorrowedItem.class, sel_registerName("retain"), (IMP)retain_as_usual, "@@:");
    for (unsigned i = 0; i < HOLDERS; i++) {
        holders[i] = [Holder new];
        holders[i].strong = [InitializedItem new];
    }
    /* So that no handler is the first to send a class with a +initialize a message. */
    struct worker first = {0};
    while (first.steps < 200)
        work_step(&first);
}

void work_step(struct worker *worker)
{
    static void (*const steps[])(struct worker *, Holder *) = {
        send_exchanged, send_cached, replace_strong,  use_weak,    associate,  fill_pool,
        share_block,    copy_struct, throw_and_catch, synchronize, make_class, use_foundation};
    @autoreleasepool {
        steps[below(worker, sizeof steps / sizeof *steps)](worker, holders[below(worker, HOLDERS)]);
    }
    worker->steps++;
}

void work_end(void)
{
    for (unsigned i = 0; i < HOLDERS; i++) {
        visits -= holders[i]->visits;
        holders[i] = nil;
    }
    REQUIRE(visits == 0);
    REQUIRE(live == 0);
}
