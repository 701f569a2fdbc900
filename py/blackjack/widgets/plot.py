"""A small line plot, as SVG."""

from collections.abc import Iterable, Mapping, Sequence

from blackjack.web.markup import Markup, tag

Line = Sequence[tuple[float, float]]

_LEFT, _RIGHT, _TOP = 46, 328, 8


def plot(
    lines: Iterable[tuple[Line, str]],
    xs: Mapping[float, str],
    ys: Mapping[float, str],
    caption: str,
    height: int = 120,
) -> Markup:
    """Lines, each with its classes. The labelled ticks `xs` and `ys` also set each axis's range."""
    x_low, x_span = min(xs), max(xs) - min(xs) or 1
    y_low, y_span = min(ys), max(ys) - min(ys) or 1

    def x_at(x: float) -> float:
        return round(_LEFT + (x - x_low) / x_span * (_RIGHT - _LEFT), 1)

    def y_at(y: float) -> float:
        return round(height - (max(y, y_low) - y_low) / y_span * (height - _TOP), 1)

    parts = []
    for y, label in ys.items():
        parts.append(tag("line", x1=_LEFT, x2=_RIGHT, y1=y_at(y), y2=y_at(y)))
        parts.append(tag("text", label, x=_LEFT - 5, y=y_at(y) + 3, text_anchor="end"))
    for x, label in xs.items():
        anchor = "end" if x == max(xs) else "middle"
        parts.append(tag("text", label, x=x_at(x), y=height + 14, text_anchor=anchor))
    for points, classes in lines:
        path = " ".join([f"{x_at(x)},{y_at(y)}" for x, y in points])
        parts.append(tag("polyline", points=path, class_=classes or None))
    picture = tag("svg", *parts, viewBox=f"0 0 332 {height + 18}", aria_hidden="true")
    return tag("figure", picture, tag("figcaption", caption, class_="hint"), class_="plot")
