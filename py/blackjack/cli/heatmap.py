"""A policy as an SVG picture: a grid for hard hands, one for soft, and a key."""

from collections.abc import Collection, Iterator

from blackjack.formats.numbers import counted
from blackjack.learn.policy import MARGINS, STATES, Choice, Policy, State, margin_depth
from blackjack.odds.chart import UPS
from blackjack.rules import Move
from blackjack.rules.cards import value_label

WIDTH, HEIGHT = 780, 560
CELL_WIDTH, CELL_HEIGHT = 32, 24
HARD_LEFT, SOFT_LEFT, TOP = 50, 436, 104
KEY_TOP = 390

INK = "#1c2128"
# By depth. Orange and blue stay apart for colour-blind readers.
SHADES = {
    Move.HIT: ("#fff1e3", "#fedbb7", "#fdbb7e", "#f2924a", "#b5480a"),
    Move.STAND: ("#eaf2fc", "#c8def6", "#9cc3ee", "#66a0de", "#1f5fae"),
}


def heatmap(policy: Policy, mistakes: Collection[State] = ()) -> str:
    """Draw the policy, with a frame around each of its `mistakes`."""
    title = "The agent's policy"
    if policy.episodes is not None:
        title += f" after {counted(policy.episodes, 'episode')}"
    verdict = f"The optimal move in {len(STATES) - len(mistakes)} of {len(STATES)} states"
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" role="img" font-family="system-ui, sans-serif" '
        f'font-size="13" text-anchor="middle" fill="{INK}">',
        f"<title>{title}</title>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
        _label(24, 30, title, 'font-size="18" font-weight="600"'),
        _label(24, 50, verdict),
        *_grid(policy, mistakes, soft=False, left=HARD_LEFT),
        *_grid(policy, mistakes, soft=True, left=SOFT_LEFT),
        *_key(framed=bool(mistakes)),
        "</svg>",
    ]
    return "\n".join(lines) + "\n"


def _grid(policy: Policy, mistakes: Collection[State], *, soft: bool, left: int) -> Iterator[str]:
    heading = f"{'Soft' if soft else 'Hard'} total, by the dealer's up card"
    yield _label(left, TOP - 26, heading, 'font-weight="600"')
    columns = {up: left + place * CELL_WIDTH for place, up in enumerate(UPS)}
    for up, x in columns.items():
        yield f'<text x="{x + CELL_WIDTH // 2}" y="{TOP - 7}">{value_label(up)}</text>'
    for row, total in enumerate(sorted({state.total for state in STATES if state.soft == soft})):
        y = TOP + row * CELL_HEIGHT
        yield f'<text x="{left - 8}" y="{y + 16}" text-anchor="end">{total}</text>'
        for up, x in columns.items():
            state = State(total, soft, up)
            choice = policy[state]
            cell = _cell(x, y, choice.action, margin_depth(choice))
            frame = _frame(x, y) if state in mistakes else ""
            yield f"<g><title>{_tooltip(state, choice)}</title>{cell}{frame}</g>"


def _key(*, framed: bool) -> Iterator[str]:
    yield _label(SOFT_LEFT, KEY_TOP - 10, "Margin over the other move", 'font-weight="600"')
    left, step = SOFT_LEFT + 48, 48
    for row, move in enumerate(SHADES):
        y = KEY_TOP + row * CELL_HEIGHT
        yield _label(SOFT_LEFT, y + 16, move.capitalize())
        for depth in range(len(MARGINS) + 1):
            yield _cell(left + depth * step, y, move, depth, width=step)
    below = KEY_TOP + 2 * CELL_HEIGHT
    for place, margin in enumerate((0, *MARGINS)):
        yield f'<text x="{left + place * step}" y="{below + 16}">{margin}</text>'
    if framed:
        yield _frame(SOFT_LEFT, below + 36)
        yield _label(left, below + 52, "Not the optimal move")


def _cell(x: int, y: int, move: Move, depth: int, width: int = CELL_WIDTH) -> str:
    light = ' fill="#fff"' if depth == len(MARGINS) else ""
    return (
        f'<rect x="{x}" y="{y}" width="{width - 1}" height="{CELL_HEIGHT - 1}" '
        f'fill="{SHADES[move][depth]}"/>'
        f'<text x="{x + width // 2}" y="{y + 16}"{light}>{move[0].upper()}</text>'
    )


def _frame(x: int, y: int) -> str:
    return (
        f'<rect x="{x + 1}" y="{y + 1}" width="{CELL_WIDTH - 3}" height="{CELL_HEIGHT - 3}" '
        f'fill="none" stroke="{INK}" stroke-width="2"/>'
    )


def _label(x: int, y: int, text: str, style: str = 'font-weight="400"') -> str:
    return f'<text x="{x}" y="{y}" text-anchor="start" {style}>{text}</text>'


def _tooltip(state: State, choice: Choice) -> str:
    hit, stand = ("unknown" if v is None else f"{v:+.3f}" for v in (choice.hit, choice.stand))
    return f"{state}: hit {hit}, stand {stand}, visits {choice.visits:,}"
