"""Duel's panel: the choice of opponent, and its heatmaps with the hand in play."""

from dataclasses import replace
from typing import NamedTuple

from blackjack.app.panel import Panel
from blackjack.app.services.opponents import Opponents
from blackjack.app.table.actions import ChangeTable
from blackjack.app.visit import Visit
from blackjack.learn.policy import Policy
from blackjack.odds.chart import Key
from blackjack.play.view import View
from blackjack.rules import Hand, Phase
from blackjack.widgets import heatmap
from blackjack.widgets.grid import PROMPT, CellStyle, GridView, Point


class SameCards(NamedTuple):
    same: bool


class DuelView(NamedTuple):
    opponent: str
    has_own: bool  # the player has an agent of their own
    same_cards: bool
    grid: GridView


class DuelPanel(Panel):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._opponents = visit.use(Opponents)
        self._pointed: Key | None = None
        # The 280 cells are styled again only when the opponent changes.
        self._drawn: tuple[Policy | None, dict[Key, CellStyle]] | None = None

    def handle(self, message: object) -> None:
        match message:
            case Point("heatmaps", place):
                self._pointed = place
            case SameCards(same):
                self.visit.address.change({"same-cards": None})
                self.visit.send(ChangeTable(replace(self.visit.table.next_table, same_cards=same)))

    def view(self) -> DuelView:
        opponents, table, policy = self._opponents, self.visit.table, self._opponents.policy
        if self._drawn is None or self._drawn[0] is not policy:
            self._drawn = policy, heatmap.policy_styles(policy)
        readout = heatmap.describe(policy, self._pointed) if self._pointed else PROMPT
        grid = GridView(heatmap.SECTIONS, self._drawn[1], _place_in_play(table), readout)
        return DuelView(opponents.name, bool(opponents.own), table.next_table.same_cards, grid)


def _place_in_play(table: View) -> Key | None:
    """The cell of the agent while it plays, and otherwise of the player's last decision."""
    up = table.dealer.cards[0] if table.dealer.cards else None
    if up is None or table.agent is None:
        return None
    agent_plays = table.phase is Phase.DEALER and None in table.dealer.cards
    cards = tuple(filter(None, (table.agent if agent_plays else table.hands[0]).cards))
    hand = Hand(cards[:-1] if Hand(cards).bust else cards)
    return "soft" if hand.soft else "hard", str(hand.total), up.value


PANEL = DuelPanel
