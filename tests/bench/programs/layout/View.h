#include "geometry.h"
#import <objc/NSObject.h>

@interface View : NSObject
@property (nonatomic, weak) View *superview;
@property (nonatomic, strong) View *firstSubview, *nextSibling;
@property (nonatomic) Rect frame;
@property (nonatomic) BOOL needsLayout;
@property (nonatomic, readonly) Size preferredSize;
- (void)prependSubview:(View *)view;
- (void)invalidateLayout;
- (void)layoutInRect:(Rect)rect;
@end

@interface View (HitTesting)
- (View *)viewAtX:(int)x y:(int)y;
@end

@interface Icon : View
@end

@interface Label : View
@property (nonatomic) int characters;
@end

@interface Stack : View
@property (nonatomic, getter=isVertical) BOOL vertical;
@end
