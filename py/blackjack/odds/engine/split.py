"""What a split is worth.

No hand's play depends on another's draws, so those draws are unseen cards like any others, and
each hand can be priced as if it were played first. All that it needs to know of the other hands
is which of their second cards paired, and so made another hand.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blackjack.odds.engine.player import Choice, Outcome, Player
from blackjack.odds.engine.tally import CARD
from blackjack.odds.engine.turn import Turn
from blackjack.odds.situation import legal_moves
from blackjack.rules import Move

# With this many points unseen, the shoe outlasts four second cards, one hand and the dealer.
ENOUGH_POINTS = 80


class _SecondCards(NamedTuple):
    """One order in which the split hands' second cards can come."""

    paired: int  # cards that paired, and were split again
    unpaired: int
    last: int  # cards that came when no more splits were allowed, so were kept, pair or not

    @property
    def hands(self) -> int:
        return self.unpaired + self.last


def on_a_new_pair(player: Player, pair: int, hands: int = 2) -> Move:
    """The player's move when a split hand pairs again, with so many hands on the table."""
    return player.move(2 * CARD[pair], legal_moves(player.rules, (pair, pair), hands), pair)


def resplits(player: Player, pair: int, hands: int = 1) -> int:
    """How many more splits the player would make after this one, given the cards for them."""
    again = on_a_new_pair(player, pair, hands + 1) is Move.SPLIT
    return player.rules.max_hands - hands - 1 if again else 0


class Split:
    """All the hands that come of splitting a pair, with up to so many further splits."""

    def __init__(self, player: Player, pair: int, resplits: int) -> None:
        self._player, self._pair = player, pair
        self._orders = list(_orders_of_second_cards(resplits))
        self._most = max(deal.paired + deal.unpaired for deal in self._orders)
        draws = player.pile.draws(CARD[pair])
        self._pairing_chance = dict(draws)[pair]  # that a second card pairs
        self._without_a_pair = self._turn([draw for draw in draws if draw[0] != pair])
        self._with_a_pair = self._turn([(pair, self._pairing_chance)])

    def _turn(self, second_cards: list[tuple[int, float]]) -> Turn:
        player, pair, openings = self._player, self._pair, []
        for second, chance in second_cards:
            hand = CARD[pair] + CARD[second]
            legal = legal_moves(player.rules, (pair, second), hands=player.rules.max_hands)
            openings.append(Choice(hand, legal, player.move(hand, legal, pair), chance))
        return Turn(player, openings, pair)

    def gain(self) -> float:
        without = self._gains_by_pairings(self._without_a_pair)
        with_a_pair = self._gains_by_pairings(self._with_a_pair)
        gain = 0.0
        for paired, unpaired, last in self._orders:
            if unpaired:
                gain += unpaired * _gain_given(paired, unpaired - 1, without)
            if last:
                gain += last * (
                    _gain_given(paired, unpaired, without)
                    + _gain_given(paired, unpaired, with_a_pair)
                )
        return gain

    def _gains_by_pairings(self, turn: Turn) -> list[float]:
        """Entry n is a hand's gain times the chance that n other hands' second cards all pair."""
        # One more copy of the card is out for certain: the other half of the first pair.
        return [gain / self._pairing_chance for gain in turn.gains_with_copies_out(self._most + 1)]

    def outcome(self) -> Outcome:
        """The gain is exact. The square and the choices treat the hands' cards as independent."""
        pairs = self._pairing_chance
        hands = pairs_of_hands = kept_pairs = 0.0
        for deal in self._orders:
            chance = pairs**deal.paired * (1 - pairs) ** deal.unpaired
            hands += chance * deal.hands
            pairs_of_hands += chance * deal.hands * (deal.hands - 1)
            kept_pairs += chance * deal.last * pairs
        times = {  # how many hands of each kind a split makes, on average
            self._with_a_pair: kept_pairs / pairs,
            self._without_a_pair: (hands - kept_pairs) / (1 - pairs) if pairs < 1 else 0.0,
        }
        endings = self._player.pile.endings(2 * CARD[self._pair])
        results = [(n, turn.by_ending()) for turn, n in times.items()]
        square = 0.0
        for ending, chance in enumerate([*endings, 1 - sum(endings)]):
            gain, alone = (sum(n * by[ending][i] for n, by in results) for i in (0, 1))
            # The hands face the same dealer, so each two tend to win or lose together.
            square += chance * (alone + pairs_of_hands * (gain / hands) ** 2)
        choices = [
            Choice(hand, legal, move, n * chance)
            for turn, n in times.items()
            for hand, legal, move, chance in turn.choices
        ]
        return Outcome(self.gain(), square, choices)


def _orders_of_second_cards(
    resplits: int, waiting: int = 2, paired: int = 0, unpaired: int = 0
) -> Iterator[_SecondCards]:
    """Give second cards to the `waiting` hands, in every way."""
    if waiting and paired < resplits:
        yield from _orders_of_second_cards(resplits, waiting + 1, paired + 1, unpaired)
        yield from _orders_of_second_cards(resplits, waiting - 1, paired, unpaired + 1)
    else:
        yield _SecondCards(paired, unpaired, waiting)


def _gain_given(paired: int, unpaired: int, by_pairings: Sequence[float]) -> float:
    """A hand's gain, times the chance that so many other second cards did and did not pair."""
    if not unpaired:
        return by_pairings[paired]
    # A card that did not pair is any card, less the cases in which it did.
    any_card = _gain_given(paired, unpaired - 1, by_pairings)
    return any_card - _gain_given(paired + 1, unpaired - 1, by_pairings)
