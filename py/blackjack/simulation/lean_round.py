"""A Casino round over plain numbers: the same game as `Round`, many times faster.

`Round` keeps every state and event, so that a page can show and replay it. This keeps only what
decides the chips. What a hand may do, and when the dealer draws, still comes from `Rules`.
"""

from collections.abc import Callable, Generator
from functools import cache
from typing import TypeAlias

from blackjack.odds.strategy_files.asking import hand_of
from blackjack.rules import Move, Rules
from blackjack.rules.cards import ACE, TEN
from blackjack.rules.chips import gain, is_even_money
from blackjack.rules.hand import count
from blackjack.rules.terms import Ending

TENTHS = 10  # in a chip. Every payout is a whole number of tenths, so sums of them are exact.

SURRENDER_OFFER = Move.SURRENDER, Move.DECLINE
INSURANCE_OFFER = Move.INSURE, Move.DECLINE
_COST_CHIPS = Move.DOUBLE, Move.SPLIT

# Yields the legal moves whenever the player must choose, and is sent the move.
_Questions: TypeAlias = Generator[tuple[Move, ...], Move, None]


class LeanRound:
    """Deals at once. Call `play` with one of the `legal` moves until there are none.

    `draw` gives the next card's value. `bet` is in chips; `chips` and `net` are in tenths.

    >>> cards = iter([6, 10, 5, 7, 9])
    >>> now = LeanRound(Rules(), cards.__next__, bet=10, chips=1000 * TENTHS)
    >>> now.hand, now.up
    ([6, 5], 10)
    >>> now.play(Move.DOUBLE)
    >>> now.legal, now.net / TENTHS
    ((), 20.0)
    """

    def __init__(self, rules: Rules, draw: Callable[[], int], bet: int, chips: int) -> None:
        self._rules, self._draw, self._bet = rules, draw, bet * TENTHS
        first, self.up, second = draw(), draw(), draw()
        self.face_down = draw() if rules.hole_card else 0  # the hole card, until it is turned
        self.dealer = [self.up, self.face_down] if rules.hole_card else [self.up]
        self.hand = [first, second]  # the one in play
        self.hands = [self.hand]
        self.chips = chips - self._bet  # less what is staked
        self.net = 0
        self._natural = is_natural(self.hand)
        self._stakes = [self._bet]  # on each hand
        self._insurance = 0
        self._surrendered = self._doubled = False
        self._questions = self._play_round()
        self.legal = next(self._questions)

    def play(self, move: Move) -> None:
        """The move is not checked. After the last one, the dealer plays and `net` is set."""
        self.legal = self._questions.send(move)

    def _play_round(self) -> _Questions:
        if self._rules.asks_surrender_first(self.up) and not self._natural:
            self._surrendered = (yield SURRENDER_OFFER) == Move.SURRENDER
        if not self._surrendered:
            if self.up == ACE:
                yield from self._offer_insurance()
            if not is_natural(self.dealer):
                # A split adds to the list, and the loop then reaches the new hand.
                for place, _ in enumerate(self.hands):
                    yield from self._play_hand(place)
        self._settle()
        yield ()

    def _offer_insurance(self) -> _Questions:
        premium = self._bet // 2
        # Even money cannot lose, and so needs no chips.
        covered = self.chips >= premium or is_even_money(hand_of(self.hand), self._rules)
        if covered and (yield INSURANCE_OFFER) == Move.INSURE:
            self._insurance = premium
            self.chips -= premium

    def _play_hand(self, place: int) -> _Questions:
        hand = self.hand = self.hands[place]
        while True:
            if len(hand) == 1:  # after a split
                hand.append(self._draw())
            if count(hand)[0] >= 21 or len(legal := self.hand_moves()) == 1:
                return
            match (yield legal):
                case Move.STAND:
                    return
                case Move.HIT:
                    hand.append(self._draw())
                case Move.DOUBLE:
                    self.chips -= self._bet
                    self._stakes[place] += self._bet
                    self._doubled = True
                    hand.append(self._draw())
                    return
                case Move.SPLIT:
                    self.chips -= self._bet
                    self._stakes.insert(place + 1, self._bet)
                    self.hands.insert(place + 1, [hand.pop()])
                case Move.SURRENDER:
                    self._surrendered = True
                    return

    def hand_moves(self) -> tuple[Move, ...]:
        """What the hand in play may do, once any offer is answered."""
        moves = self._rules.moves(self.hand, len(self.hands), self.up)
        if self.chips < self._bet:
            return tuple([move for move in moves if move not in _COST_CHIPS])
        return tuple(moves)

    def _settle(self) -> None:
        self.face_down = 0
        totals = [count(hand)[0] for hand in self.hands]
        self._play_dealer(any_live=not self._surrendered and min(totals) <= 21)
        dealer_natural = is_natural(self.dealer)
        if self._surrendered:
            net = -self._bet // 2
        elif self._natural:
            net = 0 if dealer_natural else self._bet * natural_pays(self._rules.payout) // TENTHS
        elif dealer_natural:
            net = -self._bet if self._rules.returns_extra_bets else -sum(self._stakes)
        else:
            dealer, net = count(self.dealer)[0], 0
            for total, stake in zip(totals, self._stakes, strict=True):
                net += stake * showdown(total, dealer)
        self.net = net + self._insurance * (2 if dealer_natural else -1)
        self.chips += sum(self._stakes) + self._insurance + self.net

    def _play_dealer(self, any_live: bool) -> None:
        """The dealer draws only while a hand or a bet depends on it."""
        rules, dealer = self._rules, self.dealer
        if len(dealer) == 1 and self.up in (ACE, TEN):  # the second card may make a natural
            # The stakes cannot tell, since they are all 0 in a round that is sat out.
            may_return = rules.returns_extra_bets and (self._doubled or len(self.hands) > 1)
            if any_live or self._insurance or may_return:
                dealer.append(self._draw())
        if any_live and not self._natural:
            while rules.dealer_hits(*count(dealer)):
                dealer.append(self._draw())


def is_natural(values: list[int]) -> bool:
    return len(values) == 2 and ACE in values and TEN in values


def showdown(player: int, dealer: int) -> int:
    """From two totals: 1 if the player wins, 0 for a push and -1 for a loss."""
    if player > 21:
        return -1
    return 1 if dealer > 21 or player > dealer else 0 if player == dealer else -1


@cache
def natural_pays(payout: str) -> int:
    """In tenths, for each chip of the bet."""
    return int(TENTHS * gain(Ending.NATURAL, Rules(payout=payout)))
