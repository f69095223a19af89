#import <objc/NSObject.h>

@class Charger, ChargeState;

@protocol ChargerDelegate <NSObject>
- (void)charger:(Charger *)charger didEnterState:(ChargeState *)state;
@optional
- (void)chargerDidOverheat:(Charger *)charger;
@end

@interface Charger : NSObject
@property (nonatomic, weak) id<ChargerDelegate> delegate;
@property (nonatomic, readonly) ChargeState *state;
@property (nonatomic) int millivolts, milliamps, celsius, ticksInState;
- (void)tick;
@end
