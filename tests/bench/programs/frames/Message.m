#import "Message.h"
#include "wire.h"

@implementation Truncated
@end

@implementation Reader {
    const uint8_t *_next, *_end;
}
- (instancetype)initWithBytes:(const uint8_t *)bytes length:(int)length
{
    if ((self = [super init])) {
        _next = bytes;
        _end = bytes + length;
    }
    return self;
}
- (int)readByte
{
    if (_next == _end)
        @throw [Truncated new];
    return *_next++;
}
- (int)readWord
{
    int high = [self readByte];
    return high << 8 | [self readByte];
}
@end

@interface Move : Message
@property (nonatomic, readonly) int axis, position, speed;
@end
@implementation Move
- (instancetype)initWithReader:(Reader *)reader
{
    if ((self = [super init])) {
        _axis = [reader readByte];
        _position = [reader readWord];
        _speed = [reader readWord];
    }
    return self;
}
- (int)summary
{
    return self.axis + self.position - self.speed;
}
@end

@interface Status : Message
@property (nonatomic, readonly) int flags, uptime;
@end
@implementation Status
- (instancetype)initWithReader:(Reader *)reader
{
    if ((self = [super init])) {
        _flags = [reader readByte];
        _uptime = [reader readWord];
    }
    return self;
}
- (int)summary
{
    return self.flags ^ self.uptime;
}
@end

@implementation Message
+ (Message *)messageFromReader:(Reader *)reader
{
    switch ([reader readByte]) {
    case TYPE_MOVE:
        return [[Move alloc] initWithReader:reader];
    case TYPE_STATUS:
        return [[Status alloc] initWithReader:reader];
    default:
        return nil;
    }
}
- (int)summary
{
    return 0;
}
@end
