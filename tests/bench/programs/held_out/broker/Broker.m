#import "Broker.h"

@interface Node : NSObject
@property (nonatomic, readonly) NSMutableDictionary<NSString *, Node *> *children;
@property (nonatomic, readonly) NSMutableArray<id<Subscriber>> *subscribers;
@end
@implementation Node
- (instancetype)init
{
    if ((self = [super init])) {
        _children = [NSMutableDictionary dictionary];
        _subscribers = [NSMutableArray array];
    }
    return self;
}
- (void)match:(NSArray<NSString *> *)levels
         from:(NSUInteger)depth
        visit:(void(NS_NOESCAPE ^)(id<Subscriber>))visit
{
    if (depth == levels.count) {
        for (id<Subscriber> subscriber in self.subscribers)
            visit(subscriber);
        return;
    }
    [self.children[levels[depth]] match:levels from:depth + 1 visit:visit];
    [self.children[@"+"] match:levels from:depth + 1 visit:visit];
}
@end

@implementation Broker {
    Node *_root;
}
- (instancetype)init
{
    if ((self = [super init]))
        _root = [Node new];
    return self;
}
- (void)addSubscriber:(id<Subscriber>)subscriber forFilter:(NSString *)filter
{
    Node *node = _root;
    for (NSString *level in [filter componentsSeparatedByString:@"/"]) {
        if (!node.children[level])
            node.children[level] = [Node new];
        node = node.children[level];
    }
    [node.subscribers addObject:subscriber];
}
- (void)publishValue:(NSNumber *)value onTopic:(NSString *)topic
{
    [_root match:[topic componentsSeparatedByString:@"/"]
            from:0
           visit:^(id<Subscriber> subscriber) {
               [subscriber receiveValue:value onTopic:topic];
           }];
}
@end
