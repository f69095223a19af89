#import "Scheduler.h"
#include <stdint.h>

/* Opens at intervals, and sets a timer to close itself each time. */
@interface Valve : NSObject
@property (nonatomic, readonly) uint32_t history;
- (instancetype)initWithScheduler:(Scheduler *)scheduler period:(int)period;
@end
