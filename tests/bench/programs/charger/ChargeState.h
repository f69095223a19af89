#import "Charger.h"

/* States hold no data, so all chargers share one of each. */
@interface ChargeState : NSObject
@property (class, nonatomic, readonly) ChargeState *idle, *cooling;
@property (nonatomic, readonly) int lamp;
- (ChargeState *)nextStateForCharger:(Charger *)charger;
- (int)currentForCharger:(Charger *)charger;
@end
