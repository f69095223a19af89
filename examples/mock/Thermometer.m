/* Thermometer.m: a driver for an imagined I2C sensor that counts in 256ths of a degree. */
#import "Thermometer.h"

enum { TEMPERATURE_REGISTER = 0, CONTROL_REGISTER = 1, START_CONVERSION = 0x8000, ATTEMPTS = 2 };

@implementation Thermometer {
    id<I2CBus> _bus;
    uint8_t _address;
}

- (instancetype)initWithBus:(id<I2CBus>)bus address:(uint8_t)address
{
    if ((self = [super init])) {
        _bus = bus;
        _address = address;
    }
    return self;
}

- (double)celsius
{
    if (![_bus writeRegister:CONTROL_REGISTER device:_address value:START_CONVERSION])
        return NAN;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        int raw = [_bus readRegister:TEMPERATURE_REGISTER device:_address];
        if (raw >= 0)
            return (int16_t)raw / 256.0;
    }
    return NAN;
}

@end
