#import "Valve.h"
#include "../support/program.h"

@implementation Valve {
    Scheduler *_scheduler;
    uint32_t _seed;
}
- (instancetype)initWithScheduler:(Scheduler *)scheduler period:(int)period
{
    if ((self = [super init])) {
        _scheduler = scheduler;
        _seed = period;
        __weak Valve *weakSelf = self;
        [scheduler every:period
                 perform:^{
                     [weakSelf open];
                 }];
    }
    return self;
}
- (void)open
{
    int opened = _scheduler.now;
    __weak Valve *weakSelf = self;
    [_scheduler after:1 + noise(&_seed) % 4
              perform:^{
                  [weakSelf closeSince:opened];
              }];
}
- (void)closeSince:(int)opened
{
    _history = mix(_history, _scheduler.now - opened);
}
@end
