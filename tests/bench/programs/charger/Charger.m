#import "Charger.h"
#import "ChargeState.h"

@implementation Charger
- (instancetype)init
{
    if ((self = [super init])) {
        _state = ChargeState.idle;
        _millivolts = 3000;
    }
    return self;
}

- (void)tick
{
    self.ticksInState++;
    ChargeState *next = [self.state nextStateForCharger:self];
    if (next != self.state)
        [self enterState:next];
    self.milliamps = [self.state currentForCharger:self];
}

- (void)enterState:(ChargeState *)state
{
    _state = state;
    self.ticksInState = 0;
    id<ChargerDelegate> delegate = self.delegate;
    [delegate charger:self didEnterState:state];
    if (state == ChargeState.cooling &&
        [delegate respondsToSelector:@selector(chargerDidOverheat:)])
        [delegate chargerDidOverheat:self];
}
@end
