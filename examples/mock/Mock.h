/* Mock.h: a stand-in for any protocol, which checks the messages it gets against a script. */
#import <Foundation/Foundation.h>

@interface Mock : NSProxy

+ (id)mockOfProtocol:(Protocol *)protocol;

/*
 * Returns the mock, which adds the next message that it gets to the script. `result`, such as @YES
 * or @42, must have that method's result type; it is nil for a void method.
 */
- (id)expectAndReturn:(NSValue *)result;

/* Raises if part of the script is left. A message that is not next in it raises at once. */
- (void)verify;

@end
