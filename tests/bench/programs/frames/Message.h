#import <objc/NSObject.h>
#include <stdint.h>

/* Thrown when a frame passes its CRC but ends too soon, which is the sender's fault. */
@interface Truncated : NSObject
@end

@interface Reader : NSObject
- (instancetype)initWithBytes:(const uint8_t *)bytes length:(int)length;
- (int)readByte;
- (int)readWord;
@end

@interface Message : NSObject
/* Returns nil for an unknown type. */
+ (Message *)messageFromReader:(Reader *)reader;
@property (nonatomic, readonly) int summary;
@end
