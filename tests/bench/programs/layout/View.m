#import "View.h"

@implementation View
- (Size)preferredSize
{
    return (Size){0, 0};
}
- (void)prependSubview:(View *)view
{
    view.superview = self;
    view.nextSibling = self.firstSubview;
    self.firstSubview = view;
    [self invalidateLayout];
}
- (void)invalidateLayout
{
    self.needsLayout = YES;
    [self.superview invalidateLayout];
}
- (void)layoutInRect:(Rect)rect
{
    self.frame = rect;
    self.needsLayout = NO;
}
@end

@implementation Icon
- (Size)preferredSize
{
    return (Size){ICON_SIDE, ICON_SIDE};
}
@end

@implementation Label
- (void)setCharacters:(int)characters
{
    _characters = characters;
    [self invalidateLayout];
}
- (Size)preferredSize
{
    return (Size){self.characters * GLYPH_WIDTH, LINE_HEIGHT};
}
@end
