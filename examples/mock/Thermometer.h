/* Thermometer.h: the driver under test, and the bus that it needs. */
#import <Foundation/Foundation.h>

@protocol I2CBus <NSObject>
/* Returns a 16-bit register, or -1 if the device does not answer. */
- (int)readRegister:(uint8_t)number device:(uint8_t)address;
- (BOOL)writeRegister:(uint8_t)number device:(uint8_t)address value:(uint16_t)value;
@end

@interface Thermometer : NSObject
- (instancetype)initWithBus:(id<I2CBus>)bus address:(uint8_t)address;
/* Starts a conversion and reads it, trying twice. Returns NAN if the sensor does not answer. */
- (double)celsius;
@end
