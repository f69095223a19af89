/* deep_release_mrc.m: however deep a graph is, releasing it takes little stack and ends it all. */
#include "../support/support.h"

/*
 * Without the bound, a chain of LONG overflows even a core's stack. MOST_STACK leaves room for a
 * sanitizer's larger frames; the benchmark holds the real figure.
 */
enum { LONG = 40000, DEEP = 100, MOST_STACK = 16384, MARK = 0x600d };

static uintptr_t lowest_frame;

static void note_frame(void)
{
    uintptr_t frame = (uintptr_t)__builtin_frame_address(0);
    if (frame < lowest_frame)
        lowest_frame = frame;
}

static void release_in_little_stack(id head)
{
    uintptr_t frame = lowest_frame = (uintptr_t)__builtin_frame_address(0);
    [head release];
    CHECK_EQ(counted_live(), 0);
    CHECK(lowest_frame < frame && frame - lowest_frame < MOST_STACK);
}

@interface DeepNode : Counted {
  @public
    id children[3];
    DeepNode *parent; /* not retained */
    void (*before)(DeepNode *), (*after)(DeepNode *);
    long mark;
}
@end

@implementation DeepNode
- (void)dealloc
{
    note_frame();
    if (before)
        before(self);
    for (int i = 0; i < 3; i++)
        [children[i] release];
    if (after)
        after(self);
    [super dealloc];
}
@end

@interface DeepOverrider : DeepNode
@end

@implementation DeepOverrider
- (oneway void)release
{
    [super release];
}
@end

@interface DeepSelfCounter : DeepNode
@end

@implementation DeepSelfCounter {
    long extra;
}
- (id)retain
{
    extra++;
    return self;
}
- (oneway void)release
{
    if (extra-- == 0)
        [self dealloc];
}
@end

static DeepNode *node_above(Class cls, DeepNode *child, long number)
{
    DeepNode *node = [[cls alloc] initWithNumber:number];
    node->mark = MARK;
    node->children[0] = child;
    if (child)
        child->parent = node;
    return node;
}

/* Numbered from 0 at the head. */
static DeepNode *chain(Class cls, long length, void (*before)(DeepNode *),
                       void (*after)(DeepNode *))
{
    DeepNode *head = nil;
    while (length-- > 0) {
        head = node_above(cls, head, length);
        head->before = before;
        head->after = after;
    }
    return head;
}

BALANCED_TEST(deep_release_of_a_list)
{
    release_in_little_stack(chain(DeepNode.class, LONG, NULL, NULL));
}

BALANCED_TEST(deep_release_with_overrides_of_release)
{
    release_in_little_stack(chain(DeepOverrider.class, LONG, NULL, NULL));
    release_in_little_stack(chain(DeepSelfCounter.class, LONG, NULL, NULL));
}

BALANCED_TEST(deep_release_through_blocks)
{
    DeepNode *last = chain(DeepNode.class, 1, NULL, NULL);
    void (^head)(void) = [^{
        [last self];
    } copy];
    [last release];
    for (int i = 0; i < LONG; i++) {
        void (^next)(void) = head;
        head = [^{
            next();
        } copy];
        [next release];
    }
    release_in_little_stack(head);
}

BALANCED_TEST(deep_release_through_associations)
{
    id head = chain(DeepNode.class, 1, NULL, NULL);
    for (int i = 0; i < LONG; i++) {
        id next = head;
        head = [NSObject new];
        objc_setAssociatedObject(head, &lowest_frame, next, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
        [next release];
    }
    release_in_little_stack(head);
}

static long next_number;

static void check_is_next(DeepNode *node) { CHECK_EQ(node.number, next_number++); }

static long number_as_nested_calls_would(DeepNode *node, long number)
{
    node.number = number++;
    for (int i = 0; i < 3; i++) {
        if (node->children[i])
            number = number_as_nested_calls_would(node->children[i], number);
    }
    return number;
}

BALANCED_TEST(deep_release_starts_each_dealloc_in_the_usual_order)
{
    Class classes[] = {DeepNode.class, DeepOverrider.class};
    uint32_t seed = 11;
    for (int round = 0; round < 20; round++) {
        enum { NODES = 400 };
        static DeepNode *nodes[NODES];
        for (int i = 0; i < NODES; i++) {
            nodes[i] = chain(classes[round % 2], 1, check_is_next, NULL);
            while (i > 0) {
                id *place = &nodes[i - 1 - random_below(&seed, i < 4 ? i : 4)]
                                 ->children[random_below(&seed, 3)];
                if (*place == nil) {
                    *place = nodes[i];
                    break;
                }
            }
        }
        number_as_nested_calls_would(nodes[0], next_number = 0);
        release_in_little_stack(nodes[0]);
        CHECK_EQ(next_number, NODES);
    }
}

static void check_descendants_have_ended(DeepNode *node)
{
    CHECK_EQ(counted_live(), node.number + 1);
}

BALANCED_TEST(shallow_release_ends_children_inside_their_parents_dealloc)
{
    [chain(DeepNode.class, objrt_dealloc_depth_limit + 1, NULL, check_descendants_have_ended)
        release];
}

/* The new node would take over the memory of an ancestor that had been freed. */
static void check_ancestors(DeepNode *node)
{
    DeepNode *other = [DeepNode new];
    long number = node.number;
    for (; node->parent != nil && CHECK_EQ(node->parent->mark, MARK); node = node->parent)
        number--;
    CHECK_EQ(number, 0);
    [other release];
}

BALANCED_TEST(deep_release_keeps_ancestors_for_back_pointers)
{
    [chain(DeepNode.class, DEEP, check_ancestors, NULL) release];
    [chain(DeepOverrider.class, DEEP, check_ancestors, NULL) release];
    [chain(DeepSelfCounter.class, DEEP, check_ancestors, NULL) release];
}

static id weak_child;

static void watch_child(DeepNode *node) { objc_storeWeak(&weak_child, node->children[0]); }

static void check_child_reads_nil(DeepNode *node)
{
    (void)node;
    CHECK_EQ(objc_loadWeakRetained(&weak_child), nil);
}

BALANCED_TEST(deep_release_makes_weak_references_nil_at_once)
{
    [chain(DeepNode.class, DEEP, watch_child, check_child_reads_nil) release];
    [chain(DeepOverrider.class, DEEP, watch_child, check_child_reads_nil) release];
}

static DeepNode *thrower;

static void throw_half_way(DeepNode *node)
{
    if (node.number == DEEP / 2) {
        thrower = node;
        @throw NSObject.class;
    }
}

BALANCED_TEST(deep_release_goes_on_after_a_dealloc_throws)
{
    static DeepNode *interrupted[DEEP];
    DeepNode *head = chain(DeepNode.class, DEEP, NULL, throw_half_way);
    size_t count = 0;
    for (DeepNode *node = head; count < objrt_dealloc_depth_limit; node = node->children[0])
        interrupted[count++] = node;
    CHECK_EQ(thrown_by(^{
                 [head release];
             }),
             NSObject.class);

    /* Only those that the exception passed through are left. */
    interrupted[count++] = thrower;
    CHECK_EQ(counted_live(), count);
    while (count > 0) {
        DeepNode *node = interrupted[--count];
        node->children[0] = nil;
        node->after = NULL;
        [node dealloc];
    }
    [chain(DeepNode.class, objrt_dealloc_depth_limit + 1, NULL, check_descendants_have_ended)
        release];
}

static void throw_when_deep(DeepNode *node)
{
    if (node.number > DEEP / 2)
        @throw NSObject.class;
}

TEST_FATAL(deep_release_stops_at_a_second_exception, "a -dealloc threw while another's")
{
    thrown_by(^{
        [chain(DeepNode.class, DEEP, NULL, throw_when_deep) release];
    });
}
