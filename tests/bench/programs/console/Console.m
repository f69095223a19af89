#import "Console.h"

@interface Command : NSObject
@property (nonatomic) NSUInteger arguments;
@property (nonatomic, copy) Handler handler;
@end
@implementation Command
@end

@implementation Console {
    NSMutableDictionary<NSString *, Command *> *_commands;
}
- (instancetype)init
{
    if ((self = [super init]))
        _commands = [NSMutableDictionary dictionary];
    return self;
}
- (void)addCommand:(NSString *)name arguments:(NSUInteger)count handler:(Handler)handler
{
    Command *command = [Command new];
    command.arguments = count;
    command.handler = handler;
    _commands[name] = command;
}
- (NSString *)replyToLine:(NSString *)line
{
    NSArray<NSString *> *words = [line componentsSeparatedByString:@" "];
    Command *command = _commands[words[0]];
    if (!command || words.count != command.arguments + 1)
        return [@"cannot " stringByAppendingString:words[0]];
    return command.handler(words);
}
@end
