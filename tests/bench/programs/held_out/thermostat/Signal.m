#import "Signal.h"

@interface Subscription : NSObject
@property (nonatomic, weak) id<SignalObserver> observer;
@property (nonatomic, strong) Subscription *next;
@end
@implementation Subscription
@end

@implementation Signal {
    Subscription *_subscriptions;
}
- (void)addObserver:(id<SignalObserver>)observer
{
    Subscription *subscription = [Subscription new];
    subscription.observer = observer;
    subscription.next = _subscriptions;
    _subscriptions = subscription;
}
- (void)setValue:(float)value
{
    if (value == _value)
        return;
    _value = value;
    for (Subscription *each = _subscriptions; each; each = each.next)
        [each.observer signalDidChange:self];
}
@end
