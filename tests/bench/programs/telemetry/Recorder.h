#import <Foundation/Foundation.h>

@interface NSArray (Statistics)
@property (nonatomic, readonly) int mean, median;
@end

/* Keeps the last few readings of each named channel. */
@interface Recorder : NSObject
@property (nonatomic) NSUInteger window;
- (void)record:(int)reading forChannel:(NSString *)name;
- (NSDictionary<NSString *, NSNumber *> *)reportForChannel:(NSString *)name;
@end
