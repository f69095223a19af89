#import <Foundation/Foundation.h>

@interface Greeter : NSObject
@end
@implementation Greeter
- (void)greet:(NSString *)name
{
    NSLog(@"Hello, %@!", name);
}
@end

int main(void) { [[Greeter new] greet:@"bare metal"]; }
