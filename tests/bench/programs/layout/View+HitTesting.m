#import "View.h"

@implementation View (HitTesting)
- (View *)viewAtX:(int)x y:(int)y
{
    if (!contains(self.frame, x, y))
        return nil;
    for (View *view = self.firstSubview; view; view = view.nextSibling) {
        View *hit = [view viewAtX:x y:y];
        if (hit)
            return hit;
    }
    return self;
}
@end
