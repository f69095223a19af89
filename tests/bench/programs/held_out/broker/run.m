/* Publish and subscribe on Foundation, through a tree of topics. Held out: tune nothing on it. */
#include "../../support/program.h"
#import "Broker.h"

@interface Logger : NSObject <Subscriber>
@property (nonatomic) uint32_t checksum;
@end
@implementation Logger
- (void)receiveValue:(NSNumber *)value onTopic:(NSString *)topic
{
    self.checksum = mix(self.checksum, value.intValue + (uint32_t)topic.length);
}
@end

@interface Alarm : NSObject <Subscriber>
@property (nonatomic) uint32_t count;
@end
@implementation Alarm
- (void)receiveValue:(NSNumber *)value onTopic:(NSString *)topic
{
    if (value.intValue > 800)
        self.count++;
}
@end

uint32_t run(int rounds)
{
    Broker *broker = [Broker new];
    Logger *logger = [Logger new];
    Alarm *alarm = [Alarm new];
    [broker addSubscriber:logger forFilter:@"plant/+/+"];
    [broker addSubscriber:alarm forFilter:@"plant/+/pressure"];
    [broker addSubscriber:alarm forFilter:@"plant/boiler/heat"];
    NSArray<NSString *> *topics =
        @[ @"plant/boiler/heat", @"plant/boiler/pressure", @"plant/pump/pressure", @"office/door" ];
    uint32_t seed = 8;
    for (int round = 0; round < rounds; round++)
        @autoreleasepool {
            [broker publishValue:@(noise(&seed) % 1000) onTopic:topics[round % 4]];
        }
    return mix(logger.checksum, alarm.count);
}
