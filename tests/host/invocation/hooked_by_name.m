/* hooked_by_name.m: sends a method to a forwardInvocation: that it names only in a string. */
#import <Foundation/Foundation.h>

#include <objc/message.h>

@interface Lamp : NSObject
@end

@implementation Lamp
- (void)toggle
{
}
@end

static void print_selector(id self, SEL sel, NSInvocation *invocation)
{
    (void)self, (void)sel;
    puts(sel_getName(invocation.selector));
}

int main(void)
{
    class_addMethod([Lamp class], sel_getUid("forwardInvocation:"), (IMP)print_selector, "v@:@");
    class_replaceMethod([Lamp class], @selector(toggle), _objc_msgForward, "v@:");
    [[Lamp new] toggle];
    return 0;
}
