/* checks.h: what Foundation's self-tests share. */
#ifndef SELFTEST_FOUNDATION_CHECKS_H
#define SELFTEST_FOUNDATION_CHECKS_H

#include "../support/support.h"
#import <Foundation/Foundation.h>

/* Enumeration blocks must name every parameter. */
#pragma clang diagnostic ignored "-Wunused-parameter"

/* Runs `body` twice; the second run must leave the heap, too, as it found it. */
void run_without_leaks(void (*body)(void));

#define FOUNDATION_TEST(name) \
    static void name##_body(void); \
    TEST(foundation_##name) { run_without_leaks(name##_body); } \
    static void name##_body(void)

#define CHECK_TEXT(string, expected) CHECK_STR([(string) UTF8String], expected)
#define CHECK_SAME(a, b) CHECK([(a) isEqual:(b)])
#define CHECK_RANGE(range, location, length) \
    CHECK(NSEqualRanges(range, NSMakeRange(location, length)))

#define RAISED_BY(...) \
    ((NSException *)thrown_by(^{ \
        __VA_ARGS__; \
    }))
#define CHECK_RAISES(exception, ...) CHECK_STR(RAISED_BY(__VA_ARGS__).name.UTF8String, #exception)

/* nil, where the compiler would warn of it. */
id nothing(void);

/* Equal by number, with a hash that makes every fourth one collide. It can be a key. */
@interface Colliding : Counted <NSCopying>
@end

Colliding *colliding(long number);

/* Runs its block whenever it is compared, described or copied. */
@interface Meddling : Counted <NSCopying>
@property (nonatomic, copy) void (^meddle)(void);
@end

Meddling *meddling(void (^meddle)(void));

#endif
