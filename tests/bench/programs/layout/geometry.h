#pragma once

typedef struct {
    int width, height;
} Size;
typedef struct {
    int x, y;
    Size size;
} Rect;

enum { GLYPH_WIDTH = 6, LINE_HEIGHT = 8, ICON_SIDE = 16, SPACING = 2 };

static inline int larger(int a, int b) { return a > b ? a : b; }

static inline int contains(Rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.size.width && y >= rect.y &&
           y < rect.y + rect.size.height;
}
