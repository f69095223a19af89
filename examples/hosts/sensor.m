/* sensor.m: the Objective-C side of the firmware, with Foundation, a block and an exception. */
#import <Foundation/Foundation.h>
#include <stdio.h>

@interface Sensor : NSObject
@end

@implementation Sensor {
    NSMutableArray<NSNumber *> *_readings;
}

- (instancetype)init
{
    if ((self = [super init]))
        _readings = [NSMutableArray array];
    return self;
}

- (void)check:(int)reading
{
    if (reading > 100)
        [NSException raise:NSRangeException format:@"%d is out of range", reading];
}

- (BOOL)record:(int)reading
{
    @try {
        [self check:reading];
    } @catch (NSException *exception) {
        printf("dropped: %s\n", exception.reason.UTF8String);
        return NO;
    }
    [_readings addObject:@(reading)];
    return YES;
}

- (const char *)summary
{
    __block int sum = 0;
    [_readings enumerateObjectsUsingBlock:^(NSNumber *reading, NSUInteger index, BOOL *stop) {
        (void)index, (void)stop;
        sum += reading.intValue;
    }];
    NSString *__autoreleasing text =
        [NSString stringWithFormat:@"%@ = %d", [_readings componentsJoinedByString:@" + "], sum];
    return text.UTF8String;
}

@end
