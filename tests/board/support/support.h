/* support.h: what the runtime's self-tests share: counted objects, a trace and typed sends. */
#ifndef SELFTEST_SUPPORT_H
#define SELFTEST_SUPPORT_H

#include <objc/NSObject.h>
#include <objrt/objrt.h>
#include <objrt/selftest.h>
#include <stdlib.h>
#include <string.h>

/* CHECK_EQ compares selectors as words. */
#pragma clang diagnostic ignored "-Wcast-of-sel-type"

/* Counts its instances from -init to -dealloc. A copy is a new instance with the same number. */
@interface Counted : NSObject
@property (nonatomic) long number;
- (instancetype)initWithNumber:(long)number;
- (id)copyWithZone:(struct _NSZone *)zone;
- (id)mutableCopyWithZone:(struct _NSZone *)zone; /* negates the number */
@end

/* Traces its number as it dies. */
@interface Traced : Counted
@end

/* Runs a block at the start of its -dealloc. */
@interface Dying : Counted
@property (nonatomic, copy) void (^lastWords)(__unsafe_unretained Dying *dying);
@end

/* How many instances of Counted and its subclasses are alive. */
long counted_live(void);

/* Adds a word to the trace. */
__attribute__((format(printf, 1, 2))) void trace(const char *format, ...);

/* Returns the words traced since the last call, with spaces between them. */
const char *trace_take(void);

#define CHECK_TRACE(expected) CHECK_STR(trace_take(), expected)

/* Runs `body`, and returns what it threw, autoreleased, or nil. */
id thrown_by(void (^body)(void));

/* Whether `body` raises the exception for an unknown selector, with a reason that starts so. */
BOOL raises_unrecognized(const char *reason, void (^body)(void));

/* -retainCount, for code under ARC. */
uintptr_t retain_count(__unsafe_unretained id obj);

/* A use of `obj` that the optimizer cannot see through. */
void keep_until_here(__unsafe_unretained id obj);

/* Leaves a new instance of a subclass of Counted in the current pool. */
void autorelease_counted(Class cls, long number);

/* Runs `body` with an empty trace in a pool, and checks that it leaves no Counted behind. */
void run_balanced(void (*body)(void));

#define BALANCED_TEST(name) \
    static void name##_body(void); \
    TEST(name) { run_balanced(name##_body); } \
    static void name##_body(void)

static inline long send_long(__unsafe_unretained id receiver, SEL sel)
{
    return ((long (*)(id, SEL))objc_msgSend)(receiver, sel);
}

static inline long call_long(IMP imp, __unsafe_unretained id receiver, SEL sel)
{
    return ((long (*)(id, SEL))imp)(receiver, sel);
}

static inline Class metaclass_of(Class cls) { return object_getClass(cls); }

/* The same seed gives the same numbers with every libc. */
static inline unsigned random_below(uint32_t *seed, unsigned limit)
{
    *seed = *seed * 1664525 + 1013904223;
    return (uint64_t)*seed * limit >> 32;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names */
/* Defines a class that adds nothing to its parent. */
#define SUBCLASS(name, parent) \
    @interface name : parent \
    @end \
    @implementation name \
    @end
/* NOLINTEND(bugprone-macro-parentheses) */

/* Results of these types travel in x0-x1, in v0-v3 and through x8. */
struct two_words {
    long first, second;
};
struct four_doubles {
    double values[4];
};
struct many_words {
    long values[8];
};

#endif
