#import "Recorder.h"

@implementation NSArray (Statistics)
- (int)mean
{
    int sum = 0;
    for (NSNumber *number in self)
        sum += number.intValue;
    return sum / (int)self.count;
}
- (int)median
{
    NSArray<NSNumber *> *sorted = [self sortedArrayUsingSelector:@selector(compare:)];
    return sorted[sorted.count / 2].intValue;
}
@end
