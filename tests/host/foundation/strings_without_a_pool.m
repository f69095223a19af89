/* strings_without_a_pool.m: with no pool, loops that use strings stay level and their C strings
 * stay valid. */
#import <Foundation/Foundation.h>
#include <kernel/kernel.h>

enum { PASSES = 500 };

/* The first passes may fill what each call site keeps. */
#define LEVEL(...) \
    do { \
        size_t before = 0; \
        for (volatile int i = 0; i < 2 * PASSES; i++) { \
            before = i == PASSES ? heap_used() : before; \
            (void)(__VA_ARGS__); \
        } \
        if (heap_used() > before + PASSES) \
            printf("grows: %s\n", #__VA_ARGS__); \
    } while (0)

/* A macro, because at -O0 a function would leave its result in the pool. */
#define NUMBERED(number) ([NSString stringWithFormat:@"é%d", number])

static void expect(const char *bytes, int number)
{
    char expected[16];
    snprintf(expected, sizeof expected, "é%d", number);
    if (strcmp(bytes, expected) != 0)
        printf("lost: %s\n", expected);
}

/* A function that returns the pointer keeps every string. When optimized, this is a tail call. */
__attribute__((noinline)) const char *c_string(NSString *string) { return string.UTF8String; }

static void run_loops(void)
{
    NSMutableString *line = [@"température 21" mutableCopy];
    NSCharacterSet *spaces = NSCharacterSet.whitespaceCharacterSet;
    LEVEL(line.UTF8String);
#ifdef __OPTIMIZE__ /* otherwise each pointer goes to the stack, where it cannot be followed */
    static volatile size_t length;
    LEVEL([line setString:NUMBERED(i)], length = strlen(line.UTF8String));
    LEVEL(length = strlen([[NUMBERED(i) mutableCopy] UTF8String]));
    LEVEL(NUMBERED(i).UTF8String);
    LEVEL(length = (size_t)snprintf(NULL, 0, "%s %d", NUMBERED(i).UTF8String, 7));
    LEVEL(length = strlen([NUMBERED(i) cStringUsingEncoding:NSUTF8StringEncoding]));
    LEVEL(length = strlen([line cStringUsingEncoding:NSISOLatin1StringEncoding]));
#endif
    LEVEL([NSString stringWithFormat:@"%@ %@ %@", line, @(i), [NSObject new]]);
    LEVEL([NSMutableString stringWithFormat:@"%@", @{@"a" : @[ @1 ]}]);
    LEVEL([line stringByAppendingFormat:@"%d", i], [line stringByAppendingString:line]);
    LEVEL([NSString string], [NSString stringWithString:line], @(line.UTF8String));
    LEVEL([NSString stringWithCharacters:u"a" length:1], [NSMutableString stringWithCapacity:9]);
    LEVEL([NSString stringWithCString:"a" encoding:NSASCIIStringEncoding]);
    LEVEL([line substringFromIndex:1], [line substringToIndex:1], line.description);
    LEVEL([line substringWithRange:NSMakeRange(0, 1)], line.uppercaseString, line.lowercaseString);
    LEVEL([line stringByPaddingToLength:9 withString:@"." startingAtIndex:0]);
    LEVEL([line stringByReplacingCharactersInRange:NSMakeRange(0, 1) withString:@"."]);
    LEVEL([line stringByReplacingOccurrencesOfString:@"é" withString:@"e"]);
    LEVEL([line stringByReplacingOccurrencesOfString:@"É"
                                          withString:@"e"
                                             options:NSCaseInsensitiveSearch
                                               range:NSMakeRange(0, 1)]);
    LEVEL([line componentsSeparatedByString:@"9"], [line dataUsingEncoding:NSUTF8StringEncoding]);
    LEVEL([line componentsSeparatedByCharactersInSet:spaces.invertedSet]);
    LEVEL([line
        stringByTrimmingCharactersInSet:[NSCharacterSet characterSetWithCharactersInString:line]]);
}

/* Not with ARC: autoreleases a string, and uses its bytes. */
NSString *autoreleased_string(int number);

int main(void)
{
    const char *once = NUMBERED(1).UTF8String, *stored[PASSES], *owned[PASSES], *pooled[PASSES];
    NSMutableString *changing = [NUMBERED(2) mutableCopy];
    const char *before_change = changing.UTF8String;
    [changing setString:@"other"];
    for (volatile int i = 0; i < PASSES; i++)
        stored[i] = NUMBERED(i).UTF8String;
    NSMutableArray *owners = [NSMutableArray new];
    for (volatile int i = 0; i < PASSES; i++) {
        [owners addObject:i % 2 ? NUMBERED(i) : [NUMBERED(i) mutableCopy]];
        owned[i] = [owners[i] UTF8String];
    }
    __unsafe_unretained NSString *manual[PASSES];
    const char *returned[PASSES];
    for (int i = 0; i < PASSES; i++) {
        manual[i] = autoreleased_string(i);
        returned[i] = c_string(NUMBERED(i));
    }

    run_loops();

    expect(once, 1);
    expect(before_change, 2);
    for (int i = 0; i < PASSES; i++)
        expect(stored[i], i);
    @autoreleasepool {
        for (volatile int i = 0; i < PASSES; i++)
            pooled[i] = i % 2 ? NUMBERED(i).UTF8String : [[NUMBERED(i) mutableCopy] UTF8String];
        for (int i = 0; i < PASSES; i++) {
            expect(pooled[i], i);
            expect(owned[i], i);
            expect(returned[i], i);
            expect(manual[i].UTF8String, i);
        }
    }
    printf("%lu done\n", owners.count);
}
