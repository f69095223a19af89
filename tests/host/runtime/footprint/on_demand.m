/*
 * on_demand.m: needs one part of the runtime that no symbol asks for, in the one way that a USE_
 * macro names. Compiled without ARC, except for USE_CXX_DESTRUCT.
 */
#include <objc/NSObject.h>
#include <objc/objc-arc.h>
#include <objc/runtime.h>
#include <stdio.h>

/* Releasing this many by nested calls would overflow the stack. */
enum { CHAIN_LENGTH = 50000 };

static int calls;

@interface Link : NSObject {
  @public
    id next;
}
@end

#if !__has_feature(objc_arc)
__attribute__((unused)) static void count_call(void) { calls++; }

__attribute__((unused)) static void end_link(Link *link)
{
    objc_release(link->next);
    object_dispose(link);
}
#endif

@implementation Link
#pragma clang diagnostic ignored "-Wobjc-missing-super-calls"
#if defined(USE_DEALLOC)
- (void)dealloc
{
    end_link(self);
}
#elif defined(USE_RELEASE)
- (oneway void)release
{
    end_link(self);
}
#elif defined(USE_INITIALIZE)
+ (void)initialize
{
    count_call();
}
#elif defined(USE_INSTANCE_RESOLVER)
+ (BOOL)resolveInstanceMethod:(SEL)selector
{
    return count_call(), selector == NULL;
}
#elif defined(USE_CLASS_RESOLVER)
+ (BOOL)resolveClassMethod:(SEL)selector
{
    return count_call(), selector == NULL;
}
#endif
@end

static void add_methods(void)
{
#if defined(USE_ADDED_DEALLOC)
    class_addMethod([Link class], @selector(dealloc), (IMP)end_link, "v@:");
#elif defined(USE_ADDED_INITIALIZE)
    class_addMethod(objc_getMetaClass("Link"), @selector(initialize), count_call, "v@:");
#elif defined(USE_ADDED_RESOLVER)
    class_addMethod(objc_getMetaClass("Link"), @selector(resolveClassMethod:), count_call, "v@::");
#endif
}

static void release_a_chain(void)
{
    Link *first = nil;
    for (int i = 0; i < CHAIN_LENGTH; i++) {
        Link *link = [Link new];
#if defined(USE_ASSOCIATIONS)
        objc_setAssociatedObject(link, &calls, first, OBJC_ASSOCIATION_RETAIN);
        objc_release(first);
#else
        link->next = first;
#endif
        first = link;
    }
#if !__has_feature(objc_arc)
    objc_release(first);
#endif
}

int main(void)
{
    add_methods();
    release_a_chain();
    [Link respondsToSelector:@selector(missing)];
    [Link instancesRespondToSelector:@selector(missing)];
    printf("%d calls\n", calls);
}
