/* misuse_mrc.m: makes the mistake that its argument names. */
#include <objc/NSObject.h>
#include <objrt/objrt.h>
#include <stdio.h>
#include <string.h>

@interface Sensor : NSObject
@end
@implementation Sensor
- (int)reading
{
    return 21;
}
@end

@interface Probe : Sensor
@end
@implementation Probe
@end

static void message_freed(void)
{
    Sensor *sensor = [Sensor new];
    [sensor release];
    [[Probe new] reading]; /* would take the same memory */
    [sensor reading];
}

static void retain_freed(void)
{
    Sensor *sensor = [Sensor new];
    [sensor release];
    [sensor retain];
}

static void release_twice(void)
{
    Sensor *sensor = [Sensor new];
    [sensor release];
    [sensor release];
}

static void release_autoreleased(void)
{
    @autoreleasepool {
        [[[Sensor new] autorelease] release];
    }
}

static void pop_twice(void)
{
    objc_autoreleasePoolPush();
    void *token = objc_autoreleasePoolPush();
    objc_autoreleasePoolPop(token);
    objc_autoreleasePoolPop(token);
}

static void string_as_selector(void)
{
    /* Where a string might lie, and far from anything mapped when added to the table's address. */
    ((void (*)(id, SEL))objc_msgSend)([Sensor new], (SEL)0xa0000000);
}

static void leak(void)
{
    for (int i = 0; i < 3; i++)
        [[Sensor new] reading];
    [[Probe new] reading];
    [[Probe new] release];
    size_t total = objrt_log_live_instances();
    printf("sensors %zu, probes %zu, total %zu\n", objrt_live_instances([Sensor class]),
           objrt_live_instances([Probe class]), total);
}

#define MISTAKE(function) {#function, function}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*make)(void);
    } mistakes[] = {MISTAKE(message_freed),        MISTAKE(retain_freed), MISTAKE(release_twice),
                    MISTAKE(release_autoreleased), MISTAKE(pop_twice),    MISTAKE(leak),
                    MISTAKE(string_as_selector)};
    for (size_t i = 0; argc > 1 && i < sizeof mistakes / sizeof mistakes[0]; i++) {
        if (strcmp(argv[1], mistakes[i].name) == 0)
            mistakes[i].make();
    }
}
