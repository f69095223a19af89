#import "Recorder.h"

@implementation Recorder {
    NSMutableDictionary<NSString *, NSMutableArray<NSNumber *> *> *_channels;
}
- (instancetype)init
{
    if ((self = [super init]))
        _channels = [NSMutableDictionary dictionary];
    return self;
}
- (void)record:(int)reading forChannel:(NSString *)name
{
    NSMutableArray<NSNumber *> *readings = _channels[name];
    if (!readings)
        _channels[name] = readings = [NSMutableArray array];
    [readings addObject:@(reading)];
    if (readings.count > self.window)
        [readings removeObjectAtIndex:0];
}
- (NSDictionary<NSString *, NSNumber *> *)reportForChannel:(NSString *)name
{
    NSArray<NSNumber *> *readings = _channels[name];
    if (!readings)
        return @{};
    return @{@"mean" : @(readings.mean), @"median" : @(readings.median)};
}
@end
