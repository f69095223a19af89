/* under_c.m: an Objective-C subclass of, and a category on, a class that C defines. */
#import <Foundation/Foundation.h>
#include <objrt/selftest.h>

#include "shapes.h"

/* It names none of the class's ivars, so those of the subclass must slide. */
@interface PCCounter : NSObject
@property (readonly) long total;
+ (int)depth;
- (long)add:(int)amount;
- (void)setPartner:(id)partner;
- (struct pc_point)scale:(struct pc_point)point by:(float)factor;
- (struct pc_box)boxFrom:(long)first;
@end

@interface PCMiddle : PCCounter
@end

@interface PCMiddle (PCDoubling)
- (long)pcTwice;
@end

@interface PCLeaf : PCMiddle
@end

@implementation PCMiddle {
    int _calls;
    char _label[32];
}
+ (int)depth
{
    return [super depth] + 1;
}
- (long)add:(int)amount
{
    snprintf(_label, sizeof _label, "added %d times", ++_calls);
    return [super add:10 * amount];
}
- (const char *)label
{
    return _label;
}
@end

@implementation PCCounter (PCNegating)
- (long)pcNegated
{
    return -self.total;
}
@end

TEST(plain_c_classes_serve_arc)
{
    int before = pc_deallocs;
    __weak PCLeaf *weak;
    @autoreleasepool {
        PCLeaf *leaf = [PCLeaf new];
        weak = leaf;
        [leaf setPartner:[PCCounter new]];
        CHECK_EQ([leaf add:1], 120);
        CHECK_EQ([leaf pcTwice], 240);
        CHECK([weak isKindOfClass:[PCCounter class]]);
    }
    CHECK(weak == nil);
    CHECK_EQ(pc_deallocs, before + 2);
}

TEST(plain_c_methods_can_be_invoked)
{
    PCCounter *counter = [PCCounter new];
    SEL sel = @selector(scale:by:);
    NSInvocation *invocation =
        [NSInvocation invocationWithMethodSignature:[counter methodSignatureForSelector:sel]];
    struct pc_point point = {2, 3};
    float factor = 4;
    invocation.selector = sel;
    [invocation setArgument:&point atIndex:2];
    [invocation setArgument:&factor atIndex:3];
    [invocation invokeWithTarget:counter];
    [invocation getReturnValue:&point];
    CHECK(point.x == 8 && point.y == 12);
}

TEST(plain_c_struct_with_no_type_string_is_refused_a_signature)
{
    bool raised = false;
    @try {
        [[PCCounter new] methodSignatureForSelector:@selector(boxFrom:)];
    } @catch (NSException *exception) {
        raised = true;
    }
    CHECK(raised);
}
