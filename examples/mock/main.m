/* main.m: tests a sensor's driver with no sensor, by mocking its bus. */
#import "Mock.h"
#import "Thermometer.h"

enum { ADDRESS = 0x48 };

/* Runs the driver against a script, and returns its reading or the mock's complaint. */
static NSString *outcome(void (^script)(Mock *bus))
{
    id bus = [Mock mockOfProtocol:@protocol(I2CBus)];
    script(bus);
    @try {
        double celsius = [[[Thermometer alloc] initWithBus:bus address:ADDRESS] celsius];
        [bus verify];
        return isnan(celsius) ? @"no reading" : [NSString stringWithFormat:@"%.2f C", celsius];
    } @catch (NSException *failure) {
        return failure.reason;
    }
}

static int failures;

static void test(const char *name, NSString *expected, void (^script)(Mock *bus))
{
    @autoreleasepool {
        NSString *actual = outcome(script);
        BOOL passed = [actual isEqual:expected];
        printf("%s %s: %s\n", passed ? "ok" : "FAILED", name, actual.UTF8String);
        failures += !passed;
    }
}

int main(void)
{
    test("reads a temperature", @"25.50 C", ^(Mock *bus) {
        [[bus expectAndReturn:@YES] writeRegister:1 device:ADDRESS value:0x8000];
        [[bus expectAndReturn:@0x1980] readRegister:0 device:ADDRESS];
    });
    test("tries a failed read again", @"-0.25 C", ^(Mock *bus) {
        [[bus expectAndReturn:@YES] writeRegister:1 device:ADDRESS value:0x8000];
        [[bus expectAndReturn:@-1] readRegister:0 device:ADDRESS];
        [[bus expectAndReturn:@0xffc0] readRegister:0 device:ADDRESS];
    });
    test("gives up on a silent sensor", @"no reading", ^(Mock *bus) {
        [[bus expectAndReturn:@NO] writeRegister:1 device:ADDRESS value:0x8000];
    });

    /* Scripts that the driver does not follow, to show what the mock says. */
    test("notices a wrong argument",
         @"wrong argument for writeRegister:device:value:", ^(Mock *bus) {
             [[bus expectAndReturn:@YES] writeRegister:1 device:ADDRESS value:0x4000];
         });
    test("notices an extra message", @"unexpected readRegister:device:", ^(Mock *bus) {
        [[bus expectAndReturn:@YES] writeRegister:1 device:ADDRESS value:0x8000];
    });
    test("notices a missing message", @"never got readRegister:device:", ^(Mock *bus) {
        [[bus expectAndReturn:@NO] writeRegister:1 device:ADDRESS value:0x8000];
        [[bus expectAndReturn:@0] readRegister:0 device:ADDRESS];
    });
    return failures;
}
