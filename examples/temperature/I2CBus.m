/* I2CBus.m: the registers of the BCM2711's BSC controller. */
#import "I2CBus.h"

#import <kernel/kernel.h>
#import <kernel/rpi4.h>

#define I2C1_REGISTERS 0xFE804000

struct registers {
    uint32_t control, status, length, address, fifo, divider;
};

enum { CONTROL_READ = 1 << 0, CONTROL_CLEAR = 1 << 4, CONTROL_START = 1 << 7 };
enum { CONTROL_ENABLE = 1 << 15 };
enum { STATUS_DONE = 1 << 1, STATUS_CAN_WRITE = 1 << 4, STATUS_CAN_READ = 1 << 5 };
enum { STATUS_NACK = 1 << 8, STATUS_CLOCK_HELD = 1 << 9 };
enum { PIN_SDA = 2, PIN_SCL = 3 };

/* The divider assumes the fastest usual core clock; a slower one only slows the bus. */
enum { CORE_CLOCK_HZ = 550000000, BUS_HZ = 100000, BYTE_TIMEOUT_MICROSECONDS = 50000 };

const char *I2CResultText(I2CResult result)
{
    switch (result) {
    case I2CSuccess:
        return "success";
    case I2CNoAcknowledge:
        return "no acknowledgement (NACK)";
    case I2CTimeout:
        return "timeout";
    }
}

@implementation I2CBus {
    volatile struct registers *_registers;
}

+ (instancetype)headerBus
{
    gpio_set_function(PIN_SDA, GPIO_ALT0);
    gpio_set_function(PIN_SCL, GPIO_ALT0);
    return [[self alloc] initWithRegisters:I2C1_REGISTERS];
}

- (instancetype)initWithRegisters:(uintptr_t)address
{
    if ((self = [super init])) {
        _registers = (volatile struct registers *)address;
        _registers->divider = CORE_CLOCK_HZ / BUS_HZ;
    }
    return self;
}

- (void)start:(uint32_t)direction length:(uint16_t)length device:(uint8_t)device
{
    _registers->status = STATUS_DONE | STATUS_NACK | STATUS_CLOCK_HELD;
    _registers->address = device;
    _registers->length = length;
    _registers->control = CONTROL_ENABLE | CONTROL_CLEAR | CONTROL_START | direction;
}

/* A failure also abandons the transfer. */
- (I2CResult)waitFor:(uint32_t)flag
{
    uint64_t deadline = time_us() + BYTE_TIMEOUT_MICROSECONDS;
    for (;;) {
        /* Read the clock before the status, so that an interrupt between them is no timeout. */
        BOOL late = time_us() > deadline;
        uint32_t status = _registers->status;
        BOOL failed = (status & (STATUS_NACK | STATUS_CLOCK_HELD)) != 0;
        if (!failed && (status & flag))
            return I2CSuccess;
        /* Wait for the end even after an error, or the controller would not send STOP. */
        if ((failed && (status & STATUS_DONE)) || late) {
            _registers->control = CONTROL_CLEAR;
            return status & STATUS_NACK ? I2CNoAcknowledge : I2CTimeout;
        }
    }
}

- (I2CResult)write:(const uint8_t *)bytes length:(uint16_t)length to:(uint8_t)device
{
    [self start:0 length:length device:device];
    for (size_t i = 0; i < length; i++) {
        I2CResult result = [self waitFor:STATUS_CAN_WRITE];
        if (result != I2CSuccess)
            return result;
        _registers->fifo = bytes[i];
    }
    return [self waitFor:STATUS_DONE];
}

- (I2CResult)read:(uint8_t *)bytes length:(uint16_t)length from:(uint8_t)device
{
    [self start:CONTROL_READ length:length device:device];
    for (size_t i = 0; i < length; i++) {
        I2CResult result = [self waitFor:STATUS_CAN_READ];
        if (result != I2CSuccess)
            return result;
        bytes[i] = (uint8_t)_registers->fifo;
    }
    return [self waitFor:STATUS_DONE];
}

@end
