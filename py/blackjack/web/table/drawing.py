"""Draws one view of the table. What was dealt, turned or paid then travels to its place."""

from collections.abc import Iterator, Mapping

from blackjack.app.table.view import GameView
from blackjack.rules import Phase
from blackjack.rules.events import RoundStarted
from blackjack.web import focus
from blackjack.web.dom import Element, by_id, keeping_focus, root, soon
from blackjack.web.table import controls, felt, motion, moves, sound


def draw(game: GameView) -> None:
    before = motion.stop(game) if game.cards_changed else ()
    felt.draw(game)
    dealt = moves.draw(game)
    with keeping_focus("table", *focus.MOVES, "play-control"):
        controls.draw(game)
        if game.table.table.betting:
            _draw_casino(game)
        elif game.lay_out_again:
            for name in ("crowded", "others", "sat-out", "your-turn", "in-round"):
                by_id("felt").removeAttribute(f"data-{name}")
    if game.cues and game.tempo:
        motion.start(_motions(game, dealt, before), many_cards=_deals_a_full_table(game))
    if game.sound and game.cues:
        soon(sound.accompany, game)


def _draw_casino(game: GameView) -> None:
    # Imported on first use, so that the other tables start without them.
    from blackjack.web.table import hands, stakes

    if game.cards_changed or game.table.phase is Phase.IDLE:
        hands.arrange(game.table)
    stakes.draw(game)
    stakes.draw_buttons(game.controls.bet)


def _motions(
    game: GameView, dealt: Mapping[int, Element], before: motion.Places
) -> Iterator[motion.Motion]:
    yield from motion.of_cards(game.cues, dealt, before)
    if game.table.table.betting and root.dataset.shows == "play":
        from blackjack.web.table import chip_motion

        yield from chip_motion.motions(game.cues, game.table)


def _deals_a_full_table(game: GameView) -> bool:
    several_seats = len(game.table.bets) > 1 or bool(game.table.others)
    return several_seats and RoundStarted in map(type, game.events)
