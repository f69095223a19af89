/* dead_bus.m: points the example's I2C driver at plain memory, where no transfer ever ends. */
#import <stdio.h>

#import "../../../../examples/temperature/I2CBus.h"

enum { STATUS = 1 };

/* Memory would read back the bits that the driver writes to clear them. */
@interface I2CBus (Waiting)
- (I2CResult)waitFor:(uint32_t)flag;
@end

@interface DeadBus : I2CBus
@end

static volatile uint32_t registers[8];

@implementation DeadBus
- (I2CResult)waitFor:(uint32_t)flag
{
    registers[STATUS] = 0;
    return [super waitFor:flag];
}
@end

int main(void)
{
    uint8_t byte = 0;
    I2CBus *bus = [[DeadBus alloc] initWithRegisters:(uintptr_t)registers];
    puts(I2CResultText([bus write:&byte length:1 to:0x48]));
    puts(I2CResultText([bus read:&byte length:1 from:0x48]));
    return 0;
}
