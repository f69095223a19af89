#import "View.h"

@implementation Stack
- (Size)preferredSize
{
    Size total = {0, 0};
    for (View *view = self.firstSubview; view; view = view.nextSibling) {
        Size size = view.preferredSize;
        if (self.vertical)
            total = (Size){larger(total.width, size.width), total.height + size.height + SPACING};
        else
            total = (Size){total.width + size.width + SPACING, larger(total.height, size.height)};
    }
    return total;
}
- (void)layoutInRect:(Rect)rect
{
    [super layoutInRect:rect];
    for (View *view = self.firstSubview; view; view = view.nextSibling) {
        rect.size = view.preferredSize;
        [view layoutInRect:rect];
        if (self.vertical)
            rect.y += rect.size.height + SPACING;
        else
            rect.x += rect.size.width + SPACING;
    }
}
@end
