"""A bar for each move's value, with its chances of winning, pushing and losing."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blackjack.formats import numbers
from blackjack.rules import Move
from blackjack.web.markup import Markup, join, tag

# The scale reaches at least this share of a bet on each side of zero, so tiny values look tiny.
_SHORTEST_SCALE = 0.25
_ROUNDING_ERROR = 1e-9


class MoveBar(NamedTuple):
    move: Move
    label: str
    value: float  # in units of the first bet
    # The bar shows this. It equals `value`, except that for even money it includes the Blackjack.
    gain: float
    advised: bool = False
    played: bool = False
    chances: Mapping[str, float] | None = None  # "win", and perhaps "push" and "lose" as well
    is_estimate: bool = False


def move_bars(bars: Sequence[MoveBar], bet: int, *, every_chance: bool = False) -> Markup:
    """Values are shown in chips for this bet.

    Each move says how often it wins or, with `every_chance`, has a second bar for all three.
    """
    gains = [-_SHORTEST_SCALE, _SHORTEST_SCALE, *(bar.gain for bar in bars)]
    # If any row says how often its move wins, every row leaves room for that.
    has_wins = not every_chance and any(bar.chances for bar in bars)
    rows = []
    for bar in bars:
        about = "≈" if bar.is_estimate else ""
        parts = [
            tag("span", _label(bar), class_="bar-label"),
            _value_picture(bar.gain, min(gains), max(gains)),
            tag("span", about + numbers.signed(bar.gain * bet), class_="bar-value"),
        ]
        if bar.chances and every_chance:
            parts.append(_chances_bar(bar.chances))
        elif bar.chances:
            parts.append(tag("span", f"wins {chance(bar.chances['win'])}", class_="bar-wins"))
        marks = {"bar": True, "wins": has_wins, "advised": bar.advised, "played": bar.played}
        figures = {f"data_{name}": figure for name, figure in (bar.chances or {}).items()}
        classes = " ".join(name for name, applies in marks.items() if applies)
        rows.append(
            tag("div", *parts, class_=classes, data_move=bar.move, data_value=bar.value, **figures)
        )
    return join(rows)


def chance(share: float, digits: int = 0) -> str:
    """A chance in percent. Only what is impossible or certain reads as 0% or 100%.

    >>> chance(0.426), chance(0.001), chance(0.0), chance(0.999), chance(0.0001, 1)
    ('43%', '<1%', '0%', '>99%', '<0.1%')
    """
    if not _ROUNDING_ERROR < share < 1 - _ROUNDING_ERROR:
        return f"{round(share):.0%}"
    step = 0.01 / 10**digits
    if share <= step / 2:
        return f"<{step:.{digits}%}"
    if share >= 1 - step / 2:
        return f">{1 - step:.{digits}%}"
    return f"{share:.{digits}%}"


def _label(bar: MoveBar) -> str:
    return bar.label + (" ✓" if bar.advised else "") + (" (you)" if bar.played else "")


def _value_picture(gain: float, low: float, high: float) -> Markup:
    """Losses run left from a line at zero, and gains right."""
    scale = 100 / (high - low)
    left, width, zero = (min(gain, 0) - low) * scale, abs(gain) * scale, -low * scale
    rectangle = tag("rect", x=f"{left:.1f}%", width=f"{width:.1f}%", y=2, height=16, rx=3)
    line = tag("line", x1=f"{zero:.1f}%", x2=f"{zero:.1f}%", y2=20)
    return tag("svg", rectangle, line, aria_hidden="true")


def _chances_bar(chances: Mapping[str, float]) -> Markup:
    parts, words, left = [], [], 0.0
    for ending in ("win", "push", "lose"):
        width = 100 * chances[ending]
        place = {"x": f"{left:.1f}%", "width": f"{width:.1f}%", "height": "100%"}
        parts.append(tag("rect", class_=f"chance-{ending}", **place))
        figure = tag("b", chance(chances[ending], digits=1))
        words.append(tag("span", f"{ending} ", figure, class_=f"chance-{ending}"))
        left += width
    return tag("div", tag("svg", *parts, aria_hidden="true"), *words, class_="bar-chances")
