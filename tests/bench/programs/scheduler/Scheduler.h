#import <objc/NSObject.h>

@interface Scheduler : NSObject
@property (nonatomic, readonly) int now;
- (void)after:(int)delay perform:(void (^)(void))action;
- (void)every:(int)period perform:(void (^)(void))action;
- (void)tick;
@end
