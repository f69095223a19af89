/*
 * slow_nack.m: plays, in plain memory, an I2C controller that shows a NACK some time before it has
 * sent STOP, as the real one does. Run with --icount.
 */
#import <kernel/kernel.h>
#import <stdio.h>

#import "../../../../examples/temperature/I2CBus.h"

enum { CONTROL, STATUS };
enum { CONTROL_ENABLE = 1 << 15, STATUS_ACTIVE = 1 << 0, STATUS_DONE = 1 << 1 };
enum { STATUS_NACK = 1 << 8, STOP_US = 100 };

@interface I2CBus (Waiting)
- (I2CResult)waitFor:(uint32_t)flag;
@end

@interface RefusingBus : I2CBus
@end

static volatile uint32_t registers[8];

static void send_stop(void *unused)
{
    (void)unused;
    if (registers[CONTROL] & CONTROL_ENABLE)
        registers[STATUS] = STATUS_NACK | STATUS_DONE;
}

@implementation RefusingBus
- (I2CResult)waitFor:(uint32_t)flag
{
    registers[STATUS] = STATUS_NACK | STATUS_ACTIVE;
    timer_every(STOP_US, send_stop, NULL);
    return [super waitFor:flag];
}
@end

int main(void)
{
    uint8_t byte = 0;
    I2CBus *bus = [[RefusingBus alloc] initWithRegisters:(uintptr_t)registers];
    I2CResult result = [bus read:&byte length:1 from:0x48];
    printf("%s, bus %s\n", I2CResultText(result),
           registers[STATUS] & STATUS_ACTIVE ? "held" : "free");
    return 0;
}
