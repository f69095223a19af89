#import <Foundation/Foundation.h>

typedef NSString * (^Handler)(NSArray<NSString *> *words);

@interface Console : NSObject
- (void)addCommand:(NSString *)name arguments:(NSUInteger)count handler:(Handler)handler;
- (NSString *)replyToLine:(NSString *)line;
@end

@interface Console (Settings)
- (void)addSettingsCommands;
@end
