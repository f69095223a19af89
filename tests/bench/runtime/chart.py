"""Draws the ratios to the best other runtime as SVG bars."""
LEFT, UNIT, ROW, TOP, LONGEST = 150, 360, 18, 44, 1.3


def text(x, y, words, anchor="start"):
    return f'<text x="{x:.0f}" y="{y}" text-anchor="{anchor}">{words}</text>'


def draw(ratios):
    height = TOP + ROW * len(ratios) + 8
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="700" height="{height}" '
             'font-family="sans-serif" font-size="12">',
             '<rect width="100%" height="100%" fill="white"/>',
             text(LEFT, 16, "objrt's instructions, as a share of the best other runtime's")]
    for ratio, label in ((0.5, "half"), (1, "equal")):
        x = LEFT + ratio * UNIT
        parts += [f'<path d="M{x:.0f} {TOP - 4}V{height}" stroke="#bbb"/>',
                  text(x, TOP - 8, label, "middle")]
    for index, (name, ratio) in enumerate(sorted(ratios.items(), key=lambda item: item[1])):
        y, width = TOP + ROW * index, min(ratio, LONGEST) * UNIT
        colour = "#2a7f62" if ratio <= 0.5 else "#3f6fb5" if ratio <= 1 else "#c0563a"
        parts += [text(LEFT - 6, y + 11, name, "end"),
                  f'<rect x="{LEFT}" y="{y}" width="{width:.0f}" height="13" fill="{colour}"/>',
                  text(LEFT + width + 4, y + 11, f"{ratio:.2f}" + " (cut)" * (ratio > LONGEST))]
    return "\n".join([*parts, "</svg>", ""])
