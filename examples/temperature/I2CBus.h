/* I2CBus.h: a polled driver for the Pi 4's I2C controllers, at 100 kHz. */
#import <objc/NSObject.h>
#import <stddef.h>
#import <stdint.h>

typedef enum { I2CSuccess, I2CNoAcknowledge, I2CTimeout } I2CResult;

const char *I2CResultText(I2CResult result);

/* One transfer at a time: share a bus between cores or with a handler only under a lock. */
@interface I2CBus : NSObject

/* I2C1, on header pins 3 (SDA) and 5 (SCL). */
+ (instancetype)headerBus;

/* Another controller, whose pins the caller has routed. */
- (instancetype)initWithRegisters:(uintptr_t)address;

- (I2CResult)write:(const uint8_t *)bytes length:(uint16_t)length to:(uint8_t)device;
- (I2CResult)read:(uint8_t *)bytes length:(uint16_t)length from:(uint8_t)device;

@end
