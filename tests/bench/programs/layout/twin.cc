#include "../support/twin.h"
#include "geometry.h"

namespace
{

struct View : Object {
    Weak<View> superview;
    Ref<View> firstSubview, nextSibling;
    Rect frame = {};
    bool needsLayout = false;

    virtual Size preferredSize() const = 0;
    virtual void layout(Rect rect)
    {
        frame = rect;
        needsLayout = false;
    }
    void prepend(Ref<View> view)
    {
        view->superview = Weak<View>(this);
        view->nextSibling = move(firstSubview);
        firstSubview = move(view);
        invalidateLayout();
    }
    void invalidateLayout()
    {
        needsLayout = true;
        if (Ref<View> parent = superview.lock())
            parent->invalidateLayout();
    }
    View *viewAt(int x, int y)
    {
        if (!contains(frame, x, y))
            return nullptr;
        for (View *view = firstSubview; view; view = view->nextSibling)
            if (View *hit = view->viewAt(x, y))
                return hit;
        return this;
    }
};

struct Icon final : View {
    Size preferredSize() const override { return {ICON_SIDE, ICON_SIDE}; }
};

struct Label final : View {
    int characters = 0;
    void setCharacters(int count)
    {
        characters = count;
        invalidateLayout();
    }
    Size preferredSize() const override { return {characters * GLYPH_WIDTH, LINE_HEIGHT}; }
};

struct Stack final : View {
    bool vertical = false;
    Size preferredSize() const override
    {
        Size total = {0, 0};
        for (View *view = firstSubview; view; view = view->nextSibling) {
            Size size = view->preferredSize();
            if (vertical)
                total = {larger(total.width, size.width), total.height + size.height + SPACING};
            else
                total = {total.width + size.width + SPACING, larger(total.height, size.height)};
        }
        return total;
    }
    void layout(Rect rect) override
    {
        View::layout(rect);
        for (View *view = firstSubview; view; view = view->nextSibling) {
            rect.size = view->preferredSize();
            view->layout(rect);
            if (vertical)
                rect.y += rect.size.height + SPACING;
            else
                rect.x += rect.size.width + SPACING;
        }
    }
};

} // namespace

uint32_t run(int rounds)
{
    constexpr int ROWS = 3;
    Ref<Stack> screen = make<Stack>();
    screen->vertical = true;
    Ref<Label> labels[ROWS];
    for (Ref<Label> &label : labels) {
        Ref<Stack> row = make<Stack>();
        label = make<Label>();
        row->prepend(make<Icon>());
        row->prepend(Ref<View>(label));
        screen->prepend(move(row));
    }
    uint32_t seed = 3, checksum = 0;
    for (int round = 0; round < rounds; round++) {
        labels[round % ROWS]->setCharacters(1 + noise(&seed) % 12);
        if (screen->needsLayout)
            screen->layout({0, 0, {128, 64}});
        int touch = noise(&seed);
        Rect hit = screen->viewAt(touch % 64, touch / 64 % 64)->frame;
        checksum = mix(checksum, hit.x + hit.y + hit.size.width);
    }
    return checksum;
}
