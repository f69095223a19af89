#import <objc/NSObject.h>

@class Signal;

@protocol SignalObserver <NSObject>
- (void)signalDidChange:(Signal *)signal;
@end

/* A value that tells its observers when it changes. It does not keep them alive. */
@interface Signal : NSObject
@property (nonatomic) float value;
- (void)addObserver:(id<SignalObserver>)observer;
@end
