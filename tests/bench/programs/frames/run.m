/* A protocol parser: frames are escaped, checked and decoded a byte at a time, then made objects.
 */
#include "../support/program.h"
#import "Link.h"
#include "wire.h"

@interface Controller : NSObject <DecoderDelegate>
@property (nonatomic) uint32_t checksum;
@end
@implementation Controller
- (void)didReceiveMessage:(Message *)message
{
    self.checksum = mix(self.checksum, message.summary);
}
@end

uint32_t run(int rounds)
{
    Controller *controller = [Controller new];
    Decoder *decoder = [Decoder new];
    decoder.delegate = controller;
    Encoder *encoder = [Encoder new];
    encoder.sink = decoder;

    /* Exceptions are for what is rare, so only this first frame is cut short. */
    uint8_t bytes[6] = {TYPE_MOVE};
    [encoder sendBytes:bytes length:3];
    uint32_t seed = 2;
    for (int round = 0; round < rounds; round++)
        @autoreleasepool {
            for (int i = 1; i < 6; i++)
                bytes[i] = (uint8_t)noise(&seed);
            bytes[0] = TYPE_MOVE;
            [encoder sendBytes:bytes length:6];
            bytes[0] = TYPE_STATUS;
            [encoder sendBytes:bytes length:4];
        }
    return mix(controller.checksum, decoder.errors);
}
