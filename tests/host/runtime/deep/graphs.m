/* graphs.m: builds the deep graph that its first argument names, and releases it under ARC. */
#import <Foundation/Foundation.h>
#include <kernel/kernel.h>
#include <objrt/objrt.h>

#ifdef LIMIT
const unsigned objrt_dealloc_depth_limit = LIMIT;
#endif

static long alive, saw_whole_parent;

@interface Node : NSObject
@property (nonatomic) id next;
@end

@implementation Node
- (instancetype)init
{
    alive++;
    return self;
}
- (void)dealloc
{
    alive--;
}
@end

/* Tells whether its parent's -dealloc is still running: `last` is released after it. */
@interface Nested : Node {
  @public
    id last, child;
    __unsafe_unretained Nested *above;
}
@end

@implementation Nested
- (void)dealloc
{
    saw_whole_parent += above != nil && above->last != nil;
}
@end

static id link_above(NSString *shape, id next, long i)
{
    if ([shape isEqual:@"collections"])
        return i % 3 == 0   ? @[ next ]
               : i % 3 == 1 ? @{@"next" : next}
                            : [@[ @1, next ] mutableCopy];
    if ([shape isEqual:@"variables"]) {
        __block id variable = next;
        return ^{
            variable = nil;
        };
    }
    if ([shape isEqual:@"nested"]) {
        Nested *node = [Nested new];
        node->last = NSObject.class;
        node->child = next;
        if (i > 0)
            ((Nested *)next)->above = node;
        return node;
    }
    Node *node = [Node new];
    node.next = next;
    return node;
}

static id head;
static volatile bool is_released;

static void release_head(void *unused)
{
    (void)unused;
    head = nil;
    is_released = true;
}

static void fill_heap(void)
{
    static void *volatile block;
    for (size_t size = 1UL << 30; size > 0; size = size > 1024 ? size / 2 : size - 8)
        while ((block = malloc(size)))
            ;
}

static void build_and_release(NSString *shape, long length, const char *how)
{
    head = [Node new];
    for (long i = 0; i < length; i++)
        head = link_above(shape, head, i);
    is_released = false;
    if (strcmp(how, "full") == 0)
        fill_heap();
    if (strcmp(how, "handler") == 0)
        timer_after(1, release_head, NULL);
    else
        release_head(NULL);
    while (!is_released)
        continue;
}

int main(int argc, char **argv)
{
    NSString *shape = @(argv[1]);
    build_and_release(shape, 3, "");
    saw_whole_parent = 0;
    size_t before = heap_used();
    build_and_release(shape, atol(argv[2]), argv[argc - 1]);
    printf("with %ld alive, %ld nested, %ld bytes left\n", alive, saw_whole_parent,
           (long)(heap_used() - before));
    return 0;
}
