/* devices.m: two classes to try the shell on. They know nothing about it. */
#import <Foundation/Foundation.h>

typedef struct {
    double x, y;
} Position;

@interface Led : NSObject
@property (getter=isOn) BOOL on;
@property unsigned char brightness;
@property (copy) NSString *label;
@end

@implementation Led

+ (int)count
{
    return 4;
}

- (void)toggle
{
    self.on = !self.on;
}

@end

@interface Plotter : NSObject
@property (readonly) Position position;
@property Led *busyLed;
@end

@implementation Plotter

- (instancetype)initAt:(Position)position
{
    if ((self = [super init]))
        _position = position;
    return self;
}

- (Position)moveBy:(Position)step times:(int)times
{
    if (times < 0)
        [NSException raise:NSRangeException format:@"cannot move %d times", times];
    [self.busyLed toggle];
    _position = (Position){_position.x + step.x * times, _position.y + step.y * times};
    return _position;
}

@end
