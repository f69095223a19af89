/*
 * blinker.m: a timer interrupt drives objects that blink the Pi's green ACT LED, and one on GPIO17.
 *
 *     make run BOARD=rpi4 APP=examples/blinker ARGS=20
 *
 * The argument is how many steps to run. Without one it runs for ever.
 */
#import <kernel/kernel.h>
#import <kernel/rpi4.h>
#import <objc/NSObject.h>
#import <stdatomic.h>
#import <stdio.h>
#import <stdlib.h>

enum { STEP_MICROSECONDS = 100000, HEADER_LED = 17 };

@interface LED : NSObject
@property (nonatomic, getter=isLit) BOOL lit;
- (instancetype)initWithPin:(unsigned)pin;
@end

@implementation LED {
    unsigned _pin;
}

- (instancetype)initWithPin:(unsigned)pin
{
    if ((self = [super init])) {
        _pin = pin;
        gpio_set_function(pin, GPIO_OUTPUT);
    }
    return self;
}

- (BOOL)isLit
{
    return gpio_read(_pin);
}

- (void)setLit:(BOOL)lit
{
    gpio_write(_pin, lit);
}
@end

/* Plays a pattern over and over, one character a step: '*' is lit and '.' is dark. */
@interface Blinker : NSObject
@property (nonatomic, readonly) LED *led;
- (instancetype)initWithPin:(unsigned)pin pattern:(const char *)pattern;
- (void)step;
@end

@implementation Blinker {
    const char *_pattern, *_next;
}

- (instancetype)initWithPin:(unsigned)pin pattern:(const char *)pattern
{
    if ((self = [super init])) {
        _led = [[LED alloc] initWithPin:pin];
        _pattern = _next = pattern;
    }
    return self;
}

- (void)step
{
    _led.lit = *_next++ == '*';
    if (!*_next)
        _next = _pattern;
}
@end

static Blinker *heartbeat, *beacon;
static atomic_ulong steps;

static void tick(void *limit)
{
    [heartbeat step];
    [beacon step];
    printf("ACT %s, GPIO17 %s\n", heartbeat.led.lit ? "on" : "off", beacon.led.lit ? "on" : "off");
    if (++steps == *(unsigned long *)limit)
        timer_stop();
}

int main(int argc, char **argv)
{
    unsigned long limit = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;
    heartbeat = [[Blinker alloc] initWithPin:GPIO_ACT_LED pattern:"*.*......."];
    beacon = [[Blinker alloc] initWithPin:HEADER_LED pattern:"**.."];

    timer_every(STEP_MICROSECONDS, tick, &limit);
    for (BOOL done = NO; !done;) {
        /* Masked, so that the last tick cannot come between the test and the sleep. */
        uintptr_t state = interrupts_mask();
        done = limit != 0 && steps == limit;
        if (!done)
            interrupt_wait();
        interrupts_restore(state);
    }
    return 0;
}
