"""What a `bet` function is shown."""

from blackjack.rules import Rules
from blackjack.rules.cards import DECK
from blackjack.simulation.shoe import Shoe

_DECK_SIZE = len(DECK)


class Table:
    """The player's view of one trip. Amounts are in chips."""

    def __init__(self, rules: Rules, bankroll: float, shoe: Shoe) -> None:
        self.rules = rules
        self.bankroll = bankroll  # during a round, less what is staked
        self.round = 0  # how many rounds this trip has had
        self.last_bet = 0  # the first bet of the last round that was not sat out
        self.last_net = 0.0  # what that round won
        self._shoe = shoe
        self._face_down = 0  # the hole card's value, while a strategy is being asked

    @property
    def cards_left(self) -> int:
        return self._shoe.left

    @property
    def seen(self) -> list[int]:
        """`seen[v]` cards of value `v` have been shown since the shuffle. An ace is 1."""
        seen = self._shoe.dealt().copy()
        if self._face_down:
            seen[self._face_down] -= 1
        return seen

    @property
    def running_count(self) -> int:
        """By Hi-Lo."""
        seen = self.seen if self._face_down else self._shoe.dealt()
        return seen[2] + seen[3] + seen[4] + seen[5] + seen[6] - seen[10] - seen[1]

    @property
    def true_count(self) -> int:
        """The running count for each deck that has not been seen, rounded down."""
        unseen = self._shoe.left + 1 if self._face_down else self._shoe.left
        return self.running_count * _DECK_SIZE // unseen if unseen else 0
