"""Where a round stands: who holds what, whose turn it is, and which moves are legal.

Nothing here changes anything. The moves themselves are in round.py.
"""

from dataclasses import dataclass, field
from fractions import Fraction

from blackjack.rules import chips, showdown
from blackjack.rules.cards import ACE, TEN, Card
from blackjack.rules.events import Event
from blackjack.rules.hand import Hand
from blackjack.rules.shoe import Shoe
from blackjack.rules.spot import Spot
from blackjack.rules.tables import Table
from blackjack.rules.terms import Ending, Move, Phase, Result


@dataclass(frozen=True, slots=True)
class Position:
    table: Table
    bankroll: Fraction = chips.BANKROLL  # less what is staked
    shoe: Shoe = field(default=Shoe(), repr=False)
    phase: Phase = Phase.IDLE
    seats: tuple[Spot, ...] = (Spot(),)  # your spots and the other players, in the order dealt
    turn: int = 0  # which of the seats is in play
    place: int = 0  # which of that seat's hands is in play
    offer: Move | None = None  # early surrender or insurance, while that seat is asked about it
    dealer: Hand = Hand()
    agent: Hand | None = None
    # Enough to play the round again: the shoe at the deal, and every move (None: the dealer's).
    opening: Shoe = field(default=Shoe(), repr=False)
    log: tuple[Move | None, ...] = ()
    events: tuple[Event, ...] = field(default=(), repr=False, compare=False)  # since the deal

    # Who holds what

    @property
    def spots(self) -> tuple[Spot, ...]:
        """Your spots. There are none in a round that you sit out."""
        return tuple([spot for spot in self.seats if spot.is_yours])

    @property
    def others(self) -> tuple[Spot, ...]:
        return tuple([spot for spot in self.seats if not spot.is_yours])

    @property
    def hands(self) -> tuple[Hand, ...]:
        """All your hands, spot after spot."""
        return tuple([hand for spot in self.spots for hand in spot.hands])

    @property
    def seat_in_play(self) -> Spot:
        """It may be another player's. Once everyone has played, it is the last seat."""
        return self.seats[self.turn]

    @property
    def hand_in_play(self) -> Hand:
        return self.seats[self.turn].hands[self.place]

    @property
    def active(self) -> int:
        """Where `hand` is among `hands`."""
        earlier = sum([len(spot.hands) for spot in self.seats[: self.turn] if spot.is_yours])
        return earlier + self.place if self.seat_in_play.is_yours else max(earlier - 1, 0)

    @property
    def hand(self) -> Hand:
        """Your hand in play. Outside your turn, it is the one that you play first or last."""
        if self.seat_in_play.is_yours:
            return self.hand_in_play
        return self.hands[self.active] if self.spots else Hand()

    @property
    def spot(self) -> Spot:
        """The spot that holds `hand`."""
        if self.seat_in_play.is_yours:
            return self.seat_in_play
        return self.spots[-1 if self.active else 0] if self.spots else Spot()

    @property
    def up_card(self) -> Card:
        return self.dealer.cards[1 if self.table.face_down == 0 else 0]

    @property
    def face_down(self) -> int | None:
        """Which of the dealer's cards the player cannot see now."""
        hidden = self.phase is Phase.PLAYER or self.agent_to_move or self.other_to_move
        if hidden or (self.table.alternate and self.in_progress):
            return self.table.face_down if self.table.rules.hole_card else None
        return None

    # Whose turn it is

    @property
    def in_progress(self) -> bool:
        return self.phase in (Phase.PLAYER, Phase.DEALER)

    @property
    def agent_to_move(self) -> bool:
        return self.phase is Phase.DEALER and self.agent is not None and not self.agent.finished

    @property
    def other_to_move(self) -> bool:
        if self.phase is not Phase.DEALER or self.seat_in_play.is_yours:
            return False
        return not self.hand_in_play.finished

    @property
    def insurance_offered(self) -> bool:
        return self.offer is Move.INSURE

    @property
    def surrender_offered(self) -> bool:
        return self.offer is Move.SURRENDER

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """What you may do now. While anyone else moves, nothing."""
        if self.phase is Phase.PLAYER:
            return self.moves_in_play
        if self.phase is Phase.DEALER or (self.table.betting and self.bankroll < chips.MIN_BET):
            return ()
        return (Move.DEAL,)

    @property
    def moves_in_play(self) -> tuple[Move, ...]:
        """What the hand in play may do, whoever holds it."""
        if self.offer:
            return (self.offer, Move.DECLINE)
        if not self.table.betting:
            return (Move.HIT, Move.STAND)
        spot, values = self.seat_in_play, self.hand_in_play.values
        moves = self.table.rules.moves(values, len(spot.hands), self.up_card.value)
        unaffordable = (Move.DOUBLE, Move.SPLIT) if self.bankroll < spot.bet else ()
        return tuple([move for move in moves if move not in unaffordable])

    @property
    def needs_more_play(self) -> bool:
        """Whether the agent has yet to play, or any hand or bet still depends on the dealer."""
        if self.agent is not None and not self.agent.finished:
            return True
        if self.dealer.finished:
            return False
        hands = [hand for spot in self.seats for hand in spot.hands]
        live = [hand for hand in (*hands, self.agent) if hand is not None and hand.live]
        rules = self.table.rules
        if not rules.hole_card and len(self.dealer.cards) == 1 and self.up_card.value in (ACE, TEN):
            # The dealer's second card may make a natural, which settles more than the live hands.
            may_return = rules.returns_extra_bets and any(spot.extra_bets for spot in self.seats)
            return bool(live or self.insurance or may_return)
        return any(not (self.table.naturals and hand.natural) for hand in live)

    # The chips

    @property
    def bets(self) -> tuple[int, ...]:
        """The first bet on each of your spots."""
        return tuple([spot.bet for spot in self.spots])

    @property
    def bet(self) -> int:
        """The first bet on `spot`."""
        return self.spot.bet

    @property
    def insurance(self) -> Fraction:
        return sum([spot.insurance for spot in self.seats if spot.insurance], Fraction(0))

    @property
    def staked(self) -> Fraction:
        return sum([spot.staked for spot in self.spots], Fraction(0))

    @property
    def opening_bankroll(self) -> Fraction:
        """The chips before the deal."""
        return self.bankroll + self.staked if self.in_progress else self.bankroll - self.net

    # The result

    def ending(self, hand: Hand) -> Ending:
        """How a finished hand compares with the dealer's."""
        return showdown.ending(self.table, hand, self.dealer)

    def outcomes(self, spot: Spot) -> list[showdown.Outcome]:
        """Once the round is resolved, the ending and the winnings of each of the spot's hands."""
        return showdown.outcomes(self.table, spot, self.dealer)

    def net_of(self, spot: Spot) -> Fraction:
        """The chips won or lost on one spot, once the round is resolved."""
        if self.phase is not Phase.RESOLVED:
            return Fraction(0)
        return showdown.net(self.table, spot, self.dealer)

    @property
    def net(self) -> Fraction:
        """The chips won or lost on all your spots, once the round is resolved."""
        return sum([self.net_of(spot) for spot in self.spots], Fraction(0))

    @property
    def result(self) -> Result | None:
        """None until the round is resolved, and for a round that you sat out."""
        if self.phase is not Phase.RESOLVED or not self.spots:
            return None
        if not self.table.betting:
            return self.ending(self.hand).result
        net = self.net
        return Result.WIN if net > 0 else Result.LOSE if net < 0 else Result.PUSH
