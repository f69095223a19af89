#import "Signal.h"

@interface DerivedSignal : Signal <SignalObserver>
+ (instancetype)signalFollowing:(Signal *)source;
- (float)valueForInput:(float)input;
@end

@interface Kalman : DerivedSignal
@end

@interface PID : DerivedSignal
@property (nonatomic) float target;
@end

@interface Hysteresis : DerivedSignal
@property (nonatomic) float low, high;
@end

@interface Signal (Mapping)
- (Signal *)map:(float (^)(float))transform;
@end
