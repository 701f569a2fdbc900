"""A round, from the deal to the payout. Its phases are idle, player, dealer and resolved.

What a round holds, and what can be asked of it, is in position.py.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from typing import Any

from blackjack.rules import chips, supply
from blackjack.rules.cards import ACE, Card
from blackjack.rules.dealing import first_cards, shuffling
from blackjack.rules.events import (
    CardDealt,
    Event,
    HandSettled,
    HoleCardTurned,
    Moved,
    NextHand,
    RoundEnded,
    RoundStarted,
    Seat,
    Stood,
)
from blackjack.rules.hand import Hand
from blackjack.rules.position import Position
from blackjack.rules.reading import BadInput
from blackjack.rules.shoe import Shoe
from blackjack.rules.spot import Spot, check_room, seating
from blackjack.rules.terms import IllegalMove, Move, Phase


@dataclass(frozen=True, slots=True)
class Round(Position):
    """An immutable value: every move returns the next round, or raises `IllegalMove`."""

    # The deal

    def deal(
        self,
        rng: Random,
        *,
        bet: int | Sequence[int] = chips.DEFAULT_BET,
        others: int = 0,
        stack: Sequence[Card] = (),
        discards: Sequence[int] = (),
    ) -> Round:
        """Start the next round. `stack` puts chosen cards on top of a fresh shoe.

        `discards` says how many aces, twos, … tens have already left that shoe.
        On Casino, a list of bets plays a spot for each, and an empty list sits the round out.
        """
        # These may refuse, so they come before `rng` is used.
        _require(Move.DEAL, self.legal_moves)
        seats = self._seats_for(bet, others, chips.TABLE_LIMITS)
        if stack or discards or supply.is_spent(self.table, self.shoe):
            return self._deal_from(supply.fresh_shoe(self.table, rng, stack, discards), seats)
        return self._deal_from(self.shoe.sweep(), seats)

    def replay(
        self, opening: Shoe, bet: int | Sequence[int], log: Sequence[Move | None], others: int = 0
    ) -> Round:
        """Deal from this very shoe and repeat the log. A move that is not legal raises.

        The table's limits do not apply, since a site may have changed them after the round.
        """
        now = self._deal_from(opening, self._seats_for(bet, others, chips.ANY_BET))
        for move in log:
            now = now.repeat(move)
        return now

    def repeat(self, move: Move | None) -> Round:
        """Make one move of a log, whoever it belongs to."""
        return self.play(move) if self.phase is Phase.PLAYER and move else self.step(move)

    def clear(self) -> Round:
        """Back to idle with the same shoe. In mid-round, all that is staked is lost."""
        shoe = self.shoe
        if self.face_down is not None:
            # Unseen, so it must not join the discards, which a player may have counted.
            shoe = shoe.put_back(self.dealer.cards[self.face_down])
        return Round(self.table, self.bankroll, shoe.sweep())

    def _seats_for(self, bet: int | Sequence[int], others: int, limits: range) -> tuple[Spot, ...]:
        bets = tuple(bet) if isinstance(bet, list | tuple) else (bet,)
        if not self.table.betting:
            if others or len(bets) != 1:
                raise IllegalMove("only Casino has several spots and other players")
            return (Spot(),)
        try:
            check_room(len(bets), others)
        except BadInput as error:
            raise IllegalMove(str(error)) from None
        return seating(chips.checked_bets(bets, self.bankroll, limits), others)

    def _deal_from(self, opening: Shoe, seats: tuple[Spot, ...]) -> Round:
        deal = first_cards(self.table, opening, seats)
        bets = tuple([spot.bet for spot in seats if spot.is_yours])
        dealt = Round(
            table=self.table,
            bankroll=self.bankroll - sum(bets),
            shoe=deal.shoe,
            phase=Phase.PLAYER,
            seats=deal.seats,
            dealer=deal.dealer,
            agent=deal.agent,
            opening=opening,
            events=(RoundStarted(bets), *deal.events),
        )
        return dealt._offer_surrender(0) if self.table.betting else dealt._check_naturals()

    # Before anyone plays, each seat in turn is offered early surrender, and then insurance

    def _offer_surrender(self, first: int) -> Round:
        if self.table.rules.asks_surrender_first(self.up_card.value):
            for turn in range(first, len(self.seats)):
                if not self.seats[turn].hands[0].natural:
                    return self._turn_to(turn, offer=Move.SURRENDER)._wait_for_move()
        return self._offer_insurance(0)

    def _offer_insurance(self, first: int) -> Round:
        if self.up_card.value == ACE:
            for turn in range(first, len(self.seats)):
                if self._may_insure(self.seats[turn]):
                    return self._turn_to(turn, offer=Move.INSURE)._wait_for_move()
        return self._check_naturals()

    def _may_insure(self, spot: Spot) -> bool:
        hand = spot.hands[0]
        covered = self.bankroll * 2 >= spot.bet or chips.is_even_money(hand, self.table.rules)
        return spot.is_yours and hand.live and covered

    def _insure(self) -> Round:
        spot = self.seat_in_play
        premium = Fraction(spot.bet, 2)
        on_credit = premium > self.bankroll
        insured = self._seated(replace(spot, insurance=premium, insured_on_credit=on_credit))
        return replace(self, seats=insured, bankroll=self.bankroll - (0 if on_credit else premium))

    def _check_naturals(self) -> Round:
        if (self.table.peek and self.dealer.natural) or not self.needs_more_play:
            return self._resolve()
        return (self._turn_to(0) if len(self.seats) > 1 else self)._carry_on()

    # The players' turns. Yours and the other players' follow the same rules

    def play(self, move: Move) -> Round:
        """Make one of your moves."""
        _require(move, self.legal_moves)
        now = self._move(Move(move))
        dealer_answers = self.table.alternate and now.phase is Phase.PLAYER and not now.dealer.stood
        return replace(now, phase=Phase.DEALER) if dealer_answers else now

    def _move(self, move: Move) -> Round:
        spot, hand = self.seat_in_play, self.hand_in_play
        moved = Moved(spot.seat, self.place, move, hand, spot.number)
        now = self._after(moved, log=(*self.log, move), offer=None)
        match move:
            case Move.HIT:
                now = now._draw()
            case Move.STAND:
                now = now._stand()
            case Move.DOUBLE:
                now = now._staking(replace(hand, bet=2 * spot.bet))._draw()
                now = now if now.hand_in_play.bust else now._stand()
            case Move.SPLIT:
                halves = [Hand((card,), spot.bet, from_split=True) for card in hand.cards]
                now = now._staking(*halves)
            case Move.SURRENDER:
                now = replace(now, seats=now._holding(replace(hand, surrendered=True)))
            case Move.INSURE:
                now = now._insure()
            case Move.DEAL:
                raise IllegalMove("a deal needs a random source: call deal()")
        if self.surrender_offered:
            return now._offer_surrender(self.turn + 1)
        return now._offer_insurance(self.turn + 1) if self.insurance_offered else now._carry_on()

    def _carry_on(self) -> Round:
        """Do what needs no decision, up to someone's next one or the dealer's turn."""
        hand = self.hand_in_play
        if hand.finished:
            if self.place + 1 < len(self.seat_in_play.hands):
                return self._turn_to(self.turn, self.place + 1)._carry_on()
            if self.turn + 1 < len(self.seats):
                return self._turn_to(self.turn + 1)._carry_on()
            if self.needs_more_play:
                return replace(self, phase=Phase.DEALER)._turn_hole_card()
            return self._resolve()
        if hand.from_split and len(hand.cards) == 1:
            return self._draw()._carry_on()
        no_choice = hand.split_ace and self.moves_in_play == (Move.STAND,)
        if no_choice or (hand.total == 21 and self.table.stand_on_21):
            return self._stand()._carry_on()
        return self._wait_for_move()

    def _turn_to(self, turn: int, place: int = 0, offer: Move | None = None) -> Round:
        spot = self.seats[turn]
        is_news = spot.is_yours and spot.hands[place].live and len(self.hands) > 1
        events = (NextHand(place, spot.number),) if is_news else ()
        return self._after(*events, turn=turn, place=place, offer=offer)

    def _wait_for_move(self) -> Round:
        phase = Phase.PLAYER if self.seat_in_play.is_yours else Phase.DEALER
        return self if phase is self.phase else replace(self, phase=phase)

    def _draw(self) -> Round:
        spot, before = self.seat_in_play, self._shoe_to_draw_from()
        card, shoe = before.draw()
        hand = self.hand_in_play.take(card)
        dealt = CardDealt(spot.seat, self.place, card, hand.total, spot.number)
        return self._after(*shuffling(before), dealt, seats=self._holding(hand), shoe=shoe)

    def _shoe_to_draw_from(self) -> Shoe:
        """A full table can hold a whole deck. The finished hands' cards are then used again."""
        if self.shoe.left or self.shoe.discards:
            return self.shoe
        playing = [hand for spot in self.seats for hand in spot.hands if not hand.finished]
        return self.shoe.sweep_all_but([c for hand in (*playing, self.dealer) for c in hand.cards])

    def _stand(self) -> Round:
        spot, seats = self.seat_in_play, self._holding(self.hand_in_play.stand())
        return self._after(Stood(spot.seat, self.place, spot.number), seats=seats)

    def _staking(self, *hands: Hand) -> Round:
        """A double or a split: these hands replace the one in play, and cost one more bet."""
        bankroll = self.bankroll - self.seat_in_play.bet
        return replace(self, seats=self._holding(*hands), bankroll=bankroll)

    def _holding(self, *hands: Hand) -> tuple[Spot, ...]:
        """The seats, with these hands in place of the one in play."""
        spot, place = self.seat_in_play, self.place
        return self._seated(spot.holding(spot.hands[:place] + hands + spot.hands[place + 1 :]))

    def _seated(self, spot: Spot) -> tuple[Spot, ...]:
        """The seats, with this spot in place of the one in play."""
        return (*self.seats[: self.turn], spot, *self.seats[self.turn + 1 :])

    def _after(self, *events: Event, **changes: Any) -> Round:
        return replace(self, events=self.events + events, **changes)

    # Everyone else moves a step at a time, so that a page can pace them

    def step(self, agent_move: Move | None = None) -> Round:
        """Make the next move that is not yours: another player's, the agent's or the dealer's.

        The agent needs its move given. Another player follows the chart, unless one is given.
        """
        if self.phase is not Phase.DEALER:
            raise IllegalMove("it is not the dealer's turn")
        if self.other_to_move:
            return self._other_step(agent_move)
        if agent_move not in ((Move.HIT, Move.STAND) if self.agent_to_move else (None,)):
            raise IllegalMove("the agent must hit or stand in its turn, and only then")
        now = replace(self, log=(*self.log, agent_move))
        if self.agent is not None and agent_move is not None:
            now = now._agent_step(self.agent, Move(agent_move))._turn_hole_card()
        else:
            now = now._dealer_step()
        players_done = now.hand_in_play.finished  # on Classic, the dealer also moves before that
        if now.dealer.bust or (players_done and not now.needs_more_play):
            return now._resolve()
        return now if players_done else replace(now, phase=Phase.PLAYER)

    def _other_step(self, move: Move | None) -> Round:
        legal = self.moves_in_play
        if move is None:
            # Imported here because a table with no other players has no use for it.
            from blackjack.rules.basic_strategy import chart_move

            move = chart_move(self.table.rules, self.hand_in_play, self.up_card.value, legal)
        _require(move, legal)
        return self._move(Move(move))

    def _agent_step(self, agent: Hand, move: Move) -> Round:
        moved = Moved(Seat.AGENT, 0, move, agent)
        if move is Move.STAND:
            return self._after(moved, Stood(Seat.AGENT, 0), agent=agent.stand())
        if self.table.same_cards and len(agent.cards) < len(self.hand.cards):
            card, shoe = self.hand.cards[len(agent.cards)], self.shoe
        else:
            card, shoe = self.shoe.draw()
        agent = agent.take(card)
        dealt = CardDealt(Seat.AGENT, 0, card, agent.total)
        return self._after(moved, dealt, agent=agent, shoe=shoe)

    def _dealer_step(self) -> Round:
        hits, now, dealer = self.table.rules.dealer_hits, self, self.dealer
        if hits(dealer.total, dealer.soft):
            before = self._shoe_to_draw_from()
            card, shoe = before.draw()
            dealer = dealer.take(card)
            total = dealer.total if self.face_down is None else None
            dealt = CardDealt(Seat.DEALER, 0, card, total)
            now = self._after(*shuffling(before), dealt, dealer=dealer, shoe=shoe)
            # While the player may still hit, standing is a move of its own, except on 21.
            enough = not dealer.bust and not hits(dealer.total, dealer.soft)
            if not (dealer.total == 21 or (enough and self.hand_in_play.finished)):
                return now
        return now._after(Stood(Seat.DEALER, 0), dealer=dealer.stand())

    def _turn_hole_card(self) -> Round:
        """Say so, once, when the face-down card has come into view."""
        hole = self.table.face_down if self.table.rules.hole_card else None
        if hole is None or self.face_down is not None or HoleCardTurned in map(type, self.events):
            return self
        return self._after(HoleCardTurned(self.dealer.cards[hole], self.dealer.total))

    def _resolve(self) -> Round:
        ended = replace(self, phase=Phase.RESOLVED)._turn_hole_card()
        settled = [
            HandSettled(spot.seat, place, ending, winnings, spot.number)
            for spot in self.seats
            for place, (ending, winnings) in enumerate(self.outcomes(spot))
        ]
        if self.agent:
            settled.append(HandSettled(Seat.AGENT, 0, self.ending(self.agent), Fraction(0)))
        net = ended.net
        return ended._after(*settled, RoundEnded(net), bankroll=self.bankroll + self.staked + net)


def _require(move: Move, legal: Sequence[Move]) -> None:
    if move not in legal:
        raise IllegalMove(f"cannot {move} now; legal moves: {', '.join(legal) or 'none'}")
