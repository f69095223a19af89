/* A state machine: four battery chargers step through shared states, and tell a weak delegate. */
#include "../support/program.h"
#import "ChargeState.h"

@interface Panel : NSObject <ChargerDelegate>
@property (nonatomic) uint32_t history, alarms;
@end
@implementation Panel
- (void)charger:(Charger *)charger didEnterState:(ChargeState *)state
{
    self.history = mix(self.history, state.lamp + charger.millivolts);
}
- (void)chargerDidOverheat:(Charger *)charger
{
    self.alarms++;
}
@end

uint32_t run(int rounds)
{
    enum { BAYS = 4 };
    Panel *panel = [Panel new];
    Charger *chargers[BAYS];
    for (int i = 0; i < BAYS; i++) {
        chargers[i] = [Charger new];
        chargers[i].delegate = panel;
    }
    uint32_t seed = 1;
    for (int round = 0; round < rounds; round++)
        @autoreleasepool {
            for (int i = 0; i < BAYS; i++) {
                Charger *charger = chargers[i];
                charger.celsius = 28 + noise(&seed) % 32;
                charger.millivolts += charger.milliamps / 10;
                [charger tick];
            }
        }
    return mix(panel.history, panel.alarms);
}
