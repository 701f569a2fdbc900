"""What lies on the table besides the cards: its words."""

from functools import cache

from blackjack.app.table.view import Comment, GameView
from blackjack.play.remarks import printed_rules
from blackjack.rules import Phase
from blackjack.web.dom import by_id, root, set_attribute, soon, write
from blackjack.web.history import url
from blackjack.web.markup import Markup, join, mark, tag

_FAR = 10_000  # pixels
_CLASSIC_NOTE = join(
    [
        "As in the original game, this dealer draws between your hits.",
        tag(
            "span",
            " For the usual order, ",
            tag("a", "play at Casino", href="?table=casino", data_table="casino"),
            ".",
        ),
    ]
)


def draw(game: GameView) -> None:
    view, controls = game.table, game.controls
    if game.lay_out_again:
        root.dataset.layout = view.table.layout
        root.toggleAttribute("data-one-colour", view.table.one_colour)
        write("help-table", join(tag("p", line) for line in view.table.how_to_play))
    if game.said is not None:
        write("announcer", game.said)
    write("printed-rules", _printed(printed_rules(view.table)))
    write("remark", controls.remark)
    by_id("felt").toggleAttribute(
        "data-remark-only", bool(controls.remark) and not view.dealer.cards
    )
    by_id("felt").toggleAttribute("data-idle", view.phase is Phase.IDLE)
    by_id("dealer-seat").toggleAttribute("data-empty", not view.dealer.cards)
    by_id("player-seat").toggleAttribute("data-empty", not view.hands[0].cards)
    order, rule = controls.hint, controls.hint_reason
    write("hint", join([tag("strong", order), rule and tag("small", f" {rule}")]) if order else "")
    write("score", view.score)
    _comment("agent-weighing", [tag("li", line) for line in view.weighing])
    _comment("verdicts", [_verdict(comment) for comment in controls.verdicts])
    write("classic-note", _CLASSIC_NOTE if controls.explains_classic else "")


@cache
def _printed(rules: tuple[str, ...]) -> Markup:
    """The first rule in large letters and the others below it, along the table's curve."""
    lines = zip(("#inner-arc", "#outer-arc"), (rules[0], " · ".join(rules[1:])), strict=True)
    texts = (tag("text", tag("textPath", text, href=arc, startOffset="50%")) for arc, text in lines)
    border = tag("use", href="#inner-arc" if rules[1:] else "#outer-arc")
    return tag("svg", border, *texts, viewBox="0 0 360 56", role="img", aria_label=". ".join(rules))


def _verdict(comment: Comment) -> Markup:
    sentence = [comment.text]
    if comment.hand_link:
        sentence += [" ", tag("a", "Odds", href=url(comment.hand_link), data_page="hand")]
    return tag("li", tag("p", *sentence), data_verdict=mark(comment.right))


def _comment(name: str, items: list[Markup]) -> None:
    """Only what is new is added, so that a screen reader says each comment once."""
    if write(name, join(items), append=True):
        may_scroll = len(items) > 1
        set_attribute(by_id(name), "tabindex", "0" if may_scroll else None)
        if may_scroll:  # later, since scrolling lays the page out
            soon(by_id(name).scrollTo, 0, _FAR)
