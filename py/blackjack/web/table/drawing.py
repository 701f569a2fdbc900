"""Draws one view of the table. What was dealt, turned or paid then travels to its place."""

from blackjack.app.table.view import GameView
from blackjack.rules import Phase
from blackjack.web import focus
from blackjack.web.dom import by_id, keeping_focus, root, soon
from blackjack.web.table import controls, felt, motion, moves, sound


def draw(game: GameView) -> None:
    before = motion.stop(game) if game.cards_changed else ()
    moving = bool(game.cues and game.tempo)
    felt.draw(game)
    dealt = moves.draw(game)
    if moving:
        motion.start(motion.of_cards(game.cues, dealt, before))
    with keeping_focus("table", *focus.MOVES, "play-control"):
        controls.draw(game)
        if game.table.table.betting:
            _draw_casino(game, moving)
        elif game.lay_out_again:
            for name in ("data-crowded", "data-others", "data-sat-out", "data-your-turn"):
                by_id("felt").removeAttribute(name)
    if game.sound and game.cues:
        soon(sound.accompany, game)


def _draw_casino(game: GameView, moving: bool) -> None:
    # Imported on first use, so that the other tables start without them.
    from blackjack.web.table import chip_motion, hands, stakes

    if game.cards_changed or game.table.phase is Phase.IDLE:
        hands.arrange(game.table)
    stakes.draw(game)
    stakes.draw_buttons(game.controls.bet)
    if moving and root.dataset.shows == "play":
        motion.start(chip_motion.motions(game.cues, game.table))
