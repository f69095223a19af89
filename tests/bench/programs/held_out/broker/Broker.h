#import <Foundation/Foundation.h>

@protocol Subscriber <NSObject>
- (void)receiveValue:(NSNumber *)value onTopic:(NSString *)topic;
@end

/* Topics are paths, as in MQTT. In a filter, "+" matches any one level. */
@interface Broker : NSObject
- (void)addSubscriber:(id<Subscriber>)subscriber forFilter:(NSString *)filter;
- (void)publishValue:(NSNumber *)value onTopic:(NSString *)topic;
@end
