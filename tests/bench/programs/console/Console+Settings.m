#import "Console.h"

@implementation Console (Settings)
- (void)addSettingsCommands
{
    NSMutableDictionary<NSString *, NSNumber *> *settings = [NSMutableDictionary dictionary];
    [self addCommand:@"set"
           arguments:2
             handler:^(NSArray<NSString *> *words) {
                 settings[words[1]] = @(words[2].intValue);
                 return @"ok";
             }];
    [self addCommand:@"get"
           arguments:1
             handler:^NSString *(NSArray<NSString *> *words) {
                 NSNumber *value = settings[words[1]];
                 return value != nil
                            ? [NSString stringWithFormat:@"%@=%d", words[1], value.intValue]
                            : @"unset";
             }];
}
@end
