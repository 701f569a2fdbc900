"""Pictures of what a player does by hand at a real table, as seen from the player's seat."""

from blackjack.web.markup import Markup, join, tag

_SKIN, _OUTLINE, _GOLD = "#f0c7a0", "#5b3a22", "#f3d381"

# Each finger is a thick line: from its root to its tip when held out, or to its knuckle.
_OUT = ("M-15 0L-17 -47", "M-4 0L-3 -53", "M7 0L10 -48", "M17 4L22 -35")
_CURLED = ("M-15 0V-20", "M-4 0V-21", "M7 0V-19", "M17 4V-13")
_THUMB_OUT, _THUMB_IN = "M-13 24L-28 11L-35 -4", "M-13 24L-24 10L-24 -2"
_POINTING = (_THUMB_IN, _OUT[0], *_CURLED[1:])
_TWO = (_THUMB_IN, "M-14 0L-25 -46", "M-4 0L4 -52", *_CURLED[2:])


def _line(path: str, colour: str, width: float, fill: str = "none") -> Markup:
    return tag("path", d=path, stroke=colour, stroke_width=width, fill=fill)


def _at(x: int, y: int, *shapes: Markup, turn: int = 0) -> Markup:
    return tag("g", *shapes, transform=f"translate({x} {y}) rotate({turn})")


def _hand(*fingers: str) -> Markup:
    back = "M-19 -6Q2 -12 21 0Q24 24 15 38V60H-12V38Q-22 22 -19 -6Z"
    return join(
        [
            _line(back, _OUTLINE, 4),
            *(join([_line(path, _OUTLINE, 13), _line(path, _SKIN, 10)]) for path in fingers),
            _line(back, _SKIN, 1, fill=_SKIN),
            _line("M-17 54H20L24 130H-21Z", "#16233d", 2, fill="#33507f"),
            _line("M-14 50H17", "#fbfaf3", 7),
        ]
    )


def _card(index: str, suit: str) -> Markup:
    colour = "#b3202c" if suit in "HD" else "#19201d"
    return join(
        [
            _line("M-15 -22H15V22H-15Z", "#0006", 5.5),
            _line("M-15 -22H15V22H-15Z", "#fffefa", 4, fill="#fffefa"),
            tag("text", index, x=-14, y=-9, fill=colour, font_size=14, font_weight=700),
            tag("use", href=f"#pip-{suit}", fill=colour, transform="translate(-7 0) scale(16)"),
        ]
    )


def _cards(first: str, second: str, x: int = 130) -> Markup:
    return join([_at(x - 12, 38, _card(first, "S")), _at(x + 12, 33, _card(second, "H"))])


def _chips(x: int, y: int) -> Markup:
    def chip(height: int) -> Markup:
        return _at(
            x,
            y - height,
            tag("circle", r=12, fill="#c22f3a", stroke="#4d0f14"),
            tag(
                "circle",
                r=10,
                fill="none",
                stroke="#fff",
                stroke_width=3,
                stroke_dasharray="1 9.47",
            ),
            tag("circle", r=5.5, fill="#fffefa"),
        )

    return join(map(chip, (0, 3)))


def _circle(x: int) -> Markup:
    return tag("circle", cx=x, cy=88, r=19, fill="none", stroke="#ecd596", stroke_width=1.5)


def _note(x: int, y: int, turn: int) -> Markup:
    paper = _line("M-32 -15H32V15H-32Z", "#35533a", 1.5, fill="#dbe8c8")
    value = tag("text", "20", y=5, fill="#35533a", font_size=14, text_anchor="middle")
    return _at(x, y, paper, _line("M-27 -10H27V10H-27Z", "#7f9c76", 1), value, turn=turn)


def _arrow(x: int, y: int, half: int, both_ways: bool = False) -> Markup:
    tail = f"M{6 - half} -5l-6 5l6 5" if both_ways else ""
    return _at(x, y, _line(f"M{-half} 0H{half}m-6 -5l6 5l-6 5{tail}", _GOLD, 2.5))


def _bet(x: int) -> Markup:
    return join([_circle(x), _chips(x, 89)])


_TAPS = _line("M-12 -6l-7 -4M-6 -12l-3 -8M4 -13l3 -8M11 -7l7 -4", _GOLD, 2.5)

# By name: what the picture shows, in words that do not give a question's answer away.
_PICTURES = {
    "buy": (
        "Banknotes lie on the table beside the betting circle.",
        (
            _circle(75),
            _note(155, 50, -14),
            _note(165, 62, 5),
            _at(195, 140, _hand(_THUMB_OUT, *_OUT), turn=-14),
        ),
    ),
    "hit": (
        "A finger taps the table behind the cards.",
        (
            _cards("9", "4", 100),
            _bet(100),
            _at(153, 72, _TAPS),
            _at(182, 115, _hand(*_POINTING), turn=-14),
        ),
    ),
    "stand": (
        "A flat hand, palm down, waves from side to side over the cards.",
        (
            _cards("K", "9", 100),
            _bet(100),
            _at(168, 98, _hand(_THUMB_OUT, *_OUT), turn=-16),
            _arrow(172, 26, 30, both_ways=True),
        ),
    ),
    "double": (
        "A second stack of chips stands beside the first, and a hand shows one finger.",
        (_cards("6", "5", 95), _bet(80), _chips(114, 89), _at(190, 100, _hand(*_POINTING))),
    ),
    "split": (
        "A second stack of chips stands beside the first, and a hand shows two fingers.",
        (_cards("8", "8", 95), _bet(80), _chips(114, 89), _at(190, 100, _hand(*_TWO))),
    ),
    "surrender": (
        "A finger draws a line across the table behind the bet.",
        (
            _cards("Q", "6", 100),
            _bet(100),
            _arrow(100, 120, 46),
            _at(200, 132, _hand(*_POINTING), turn=-52),
        ),
    ),
}
NAMES = tuple(_PICTURES)


def picture(name: str) -> Markup:
    described, shapes = _PICTURES[name]
    rounded = tag("g", *shapes, stroke_linecap="round", stroke_linejoin="round")
    return tag("svg", rounded, viewBox="20 0 230 165", role="img", aria_label=described)
