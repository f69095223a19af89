/*
 * main.m: logs a TMP105, TMP102 or LM75 thermometer at I2C address 0x48, once a second.
 *
 *     make run BOARD=rpi4 APP=examples/temperature ARGS=3 \
 *         RUNFLAGS='--qemu-arg=-device --qemu-arg=tmp105,address=0x48,bus=i2c-bus.1'
 *
 * The argument is how many readings to take. Without one it runs for ever.
 */
#import <kernel/kernel.h>
#import <stdio.h>
#import <stdlib.h>

#import "I2CBus.h"

enum { SENSOR_ADDRESS = 0x48, TEMPERATURE_REGISTER = 0, INTERVAL_MICROSECONDS = 1000000 };

@interface Thermometer : NSObject
- (instancetype)initWithBus:(I2CBus *)bus address:(uint8_t)address;
- (I2CResult)readCelsius:(double *)celsius;
@end

@implementation Thermometer {
    I2CBus *_bus;
    uint8_t _address;
}

- (instancetype)initWithBus:(I2CBus *)bus address:(uint8_t)address
{
    if ((self = [super init])) {
        _bus = bus;
        _address = address;
    }
    return self;
}

- (I2CResult)readCelsius:(double *)celsius
{
    const uint8_t pointer = TEMPERATURE_REGISTER;
    uint8_t reading[2] = {0};
    I2CResult result = [_bus write:&pointer length:1 to:_address];
    if (result == I2CSuccess)
        result = [_bus read:reading length:sizeof reading from:_address];
    /* Whole degrees with a sign, then 256ths. */
    *celsius = (int8_t)reading[0] + reading[1] / 256.0;
    return result;
}
@end

int main(int argc, char **argv)
{
    unsigned long limit = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;
    Thermometer *thermometer = [[Thermometer alloc] initWithBus:[I2CBus headerBus]
                                                        address:SENSOR_ADDRESS];
    int status = EXIT_SUCCESS;
    for (unsigned long taken = 0; limit == 0 || taken < limit; taken++) {
        if (taken > 0)
            delay_us(INTERVAL_MICROSECONDS);
        double celsius = 0;
        I2CResult result = [thermometer readCelsius:&celsius];
        printf("%8.3f s  ", (double)time_us() / 1e6);
        if (result == I2CSuccess) {
            printf("%.2f C\n", celsius);
        } else {
            printf("sensor 0x%02x: %s\n", SENSOR_ADDRESS, I2CResultText(result));
            status = EXIT_FAILURE;
        }
    }
    return status;
}
