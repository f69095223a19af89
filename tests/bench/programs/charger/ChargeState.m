#import "ChargeState.h"

static ChargeState *idle, *trickle, *bulk, *topping, *cooling;

@interface Idle : ChargeState
@end
@implementation Idle
- (ChargeState *)nextStateForCharger:(Charger *)charger
{
    return charger.millivolts < 3300 ? trickle : self;
}
- (int)currentForCharger:(Charger *)charger
{
    return -1500;
}
@end

@interface Charging : ChargeState
@end
@implementation Charging
- (int)lamp
{
    return 1;
}
- (ChargeState *)nextStateForCharger:(Charger *)charger
{
    return charger.celsius > 58 ? cooling : self;
}
@end

@interface Trickle : Charging
@end
@implementation Trickle
- (ChargeState *)nextStateForCharger:(Charger *)charger
{
    return charger.ticksInState > 2 ? bulk : [super nextStateForCharger:charger];
}
- (int)currentForCharger:(Charger *)charger
{
    return 200;
}
@end

@interface Bulk : Charging
@end
@implementation Bulk
- (ChargeState *)nextStateForCharger:(Charger *)charger
{
    return charger.millivolts > 4000 ? topping : [super nextStateForCharger:charger];
}
- (int)currentForCharger:(Charger *)charger
{
    return 2000;
}
@end

@interface Topping : Charging
@end
@implementation Topping
- (int)lamp
{
    return 2;
}
- (ChargeState *)nextStateForCharger:(Charger *)charger
{
    return charger.milliamps < 150 ? idle : [super nextStateForCharger:charger];
}
- (int)currentForCharger:(Charger *)charger
{
    return (4200 - charger.millivolts) * 5;
}
@end

@interface Cooling : ChargeState
@end
@implementation Cooling
- (int)lamp
{
    return 3;
}
- (ChargeState *)nextStateForCharger:(Charger *)charger
{
    return charger.celsius < 40 ? trickle : self;
}
@end

@implementation ChargeState
+ (void)initialize
{
    if (self != [ChargeState class])
        return;
    idle = [Idle new];
    trickle = [Trickle new];
    bulk = [Bulk new];
    topping = [Topping new];
    cooling = [Cooling new];
}
+ (ChargeState *)idle
{
    return idle;
}
+ (ChargeState *)cooling
{
    return cooling;
}
- (int)lamp
{
    return 0;
}
- (ChargeState *)nextStateForCharger:(Charger *)charger
{
    return self;
}
- (int)currentForCharger:(Charger *)charger
{
    return 0;
}
@end
