#import "Link.h"
#include "wire.h"

@interface CRC : NSObject
@end
@implementation CRC
static uint8_t table[256];

+ (void)initialize
{
    for (int i = 0; i < 256; i++) {
        uint8_t crc = (uint8_t)i;
        for (int bit = 0; bit < 8; bit++)
            crc = (uint8_t)(crc << 1 ^ (crc & 0x80 ? POLYNOMIAL : 0));
        table[i] = crc;
    }
}
+ (uint8_t)ofBytes:(const uint8_t *)bytes length:(int)length
{
    uint8_t crc = 0;
    for (int i = 0; i < length; i++)
        crc = table[crc ^ bytes[i]];
    return crc;
}
@end

@implementation Encoder
- (void)sendEscaped:(uint8_t)byte
{
    if (byte == FLAG || byte == ESCAPE) {
        [self.sink putByte:ESCAPE];
        byte ^= ESCAPED_BIT;
    }
    [self.sink putByte:byte];
}
- (void)sendBytes:(const uint8_t *)bytes length:(int)length
{
    for (int i = 0; i < length; i++)
        [self sendEscaped:bytes[i]];
    [self sendEscaped:[CRC ofBytes:bytes length:length]];
    [self.sink putByte:FLAG];
}
@end

@implementation Decoder {
    uint8_t _frame[LONGEST_FRAME];
    int _length;
    BOOL _escaped;
}
- (void)putByte:(uint8_t)byte
{
    if (byte == FLAG) {
        [self finishFrame];
    } else if (byte != ESCAPE && _length < LONGEST_FRAME) {
        _frame[_length++] = _escaped ? byte ^ ESCAPED_BIT : byte;
    }
    _escaped = byte == ESCAPE;
}
- (void)finishFrame
{
    @try {
        Message *message = nil;
        if (_length > 0 && [CRC ofBytes:_frame length:_length] == 0)
            message = [Message messageFromReader:[[Reader alloc] initWithBytes:_frame
                                                                        length:_length - 1]];
        if (message)
            [self.delegate didReceiveMessage:message];
        else
            _errors++;
    } @catch (Truncated *) {
        _errors++;
    } @finally {
        _length = 0;
    }
}
@end
