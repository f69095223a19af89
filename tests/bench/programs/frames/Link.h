#import "Message.h"

@protocol ByteSink <NSObject>
- (void)putByte:(uint8_t)byte;
@end

@protocol DecoderDelegate <NSObject>
- (void)didReceiveMessage:(Message *)message;
@end

@interface Encoder : NSObject
@property (nonatomic, strong) id<ByteSink> sink;
- (void)sendBytes:(const uint8_t *)bytes length:(int)length;
@end

@interface Decoder : NSObject <ByteSink>
@property (nonatomic, weak) id<DecoderDelegate> delegate;
@property (nonatomic, readonly) uint32_t errors;
@end
