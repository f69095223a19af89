#import "Controls.h"

@implementation DerivedSignal
+ (instancetype)signalFollowing:(Signal *)source
{
    DerivedSignal *signal = [self new];
    [source addObserver:signal];
    return signal;
}
- (float)valueForInput:(float)input
{
    return input;
}
- (void)signalDidChange:(Signal *)signal
{
    self.value = [self valueForInput:signal.value];
}
@end

@implementation Kalman {
    float _variance;
}
- (float)valueForInput:(float)input
{
    float predicted = _variance + 0.05f, gain = predicted / (predicted + 0.5f);
    _variance = (1 - gain) * predicted;
    return self.value + gain * (input - self.value);
}
@end

@implementation PID {
    float _integral, _lastError;
}
- (float)valueForInput:(float)input
{
    float error = self.target - input, slope = error - _lastError;
    _integral += error;
    _lastError = error;
    return 0.8f * error + 0.05f * _integral + 0.2f * slope;
}
@end

@implementation Hysteresis
- (float)valueForInput:(float)input
{
    if (input > self.high)
        return 1;
    return input < self.low ? 0 : self.value;
}
@end

@interface Mapped : DerivedSignal
@property (nonatomic, copy) float (^transform)(float);
@end
@implementation Mapped
- (float)valueForInput:(float)input
{
    return self.transform(input);
}
@end

@implementation Signal (Mapping)
- (Signal *)map:(float (^)(float))transform
{
    Mapped *mapped = [Mapped signalFollowing:self];
    mapped.transform = transform;
    return mapped;
}
@end
