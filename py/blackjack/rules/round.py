"""A round, from the deal to the payout: idle, player, dealer, resolved."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from random import Random
from typing import Any

from blackjack.rules import chips, showdown, supply
from blackjack.rules.cards import ACE, TEN, Card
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
from blackjack.rules.shoe import Shoe
from blackjack.rules.tables import Table
from blackjack.rules.terms import Ending, IllegalMove, Move, Phase, Result


@dataclass(frozen=True, slots=True)
class Round:
    """An immutable value: every move returns the next round, or raises `IllegalMove`."""

    table: Table
    bankroll: Fraction = chips.BANKROLL  # less what is staked
    shoe: Shoe = field(default=Shoe(), repr=False)
    phase: Phase = Phase.IDLE
    hands: tuple[Hand, ...] = (Hand(),)
    active: int = 0
    dealer: Hand = Hand()
    agent: Hand | None = None
    bet: int = 0  # the first bet, before any double or split
    insurance: Fraction = Fraction(0)
    insurance_offered: bool = False
    # Enough to play the round again: the shoe at the deal, and every move (None: the dealer's).
    opening: Shoe = field(default=Shoe(), repr=False)
    log: tuple[Move | None, ...] = ()
    events: tuple[Event, ...] = field(default=(), repr=False, compare=False)  # since the deal
    surrender_offered: bool = False  # early surrender, ahead of insurance and the peek

    # Where things stand

    @property
    def hand(self) -> Hand:
        """The player's hand in play."""
        return self.hands[self.active]

    @property
    def in_progress(self) -> bool:
        return self.phase in (Phase.PLAYER, Phase.DEALER)

    @property
    def agent_to_move(self) -> bool:
        return self.phase is Phase.DEALER and self.agent is not None and not self.agent.finished

    @property
    def up_card(self) -> Card:
        return self.dealer.cards[1 if self.table.face_down == 0 else 0]

    @property
    def face_down(self) -> int | None:
        """Which of the dealer's cards the player cannot see now."""
        hidden = self.phase is Phase.PLAYER or self.agent_to_move
        if hidden or (self.table.alternate and self.in_progress):
            return self.table.face_down if self.table.rules.hole_card else None
        return None

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """What the player may do now. While the dealer or the agent moves, nothing."""
        if self.phase is Phase.DEALER:
            return ()
        if self.phase is not Phase.PLAYER:
            return () if self.table.betting and self.bankroll < chips.MIN_BET else (Move.DEAL,)
        if self.surrender_offered:
            return (Move.SURRENDER, Move.DECLINE)
        if self.insurance_offered:
            return (Move.INSURE, Move.DECLINE)
        if not self.table.betting:
            return (Move.HIT, Move.STAND)
        moves = self.table.rules.moves(self.hand.values, len(self.hands), self.up_card.value)
        unaffordable = (Move.DOUBLE, Move.SPLIT) if self.bankroll < self.bet else ()
        return tuple([move for move in moves if move not in unaffordable])

    # The deal

    def deal(
        self, rng: Random, *, bet: int = chips.DEFAULT_BET, stack: Sequence[Card] = ()
    ) -> Round:
        """Start the next round. `stack` puts chosen cards on top of a fresh shoe."""
        self._check_deal(bet)  # before `rng` moves on
        fresh = stack or supply.is_spent(self.table, self.shoe)
        shoe = supply.fresh_shoe(self.table, rng, stack) if fresh else self.shoe.sweep()
        return self._deal_from(shoe, bet)

    def _check_deal(self, bet: int) -> None:
        self._require(Move.DEAL)
        if not self.table.betting:
            return
        if type(bet) is not int or not chips.MIN_BET <= bet <= chips.MAX_BET:
            raise IllegalMove(f"a bet is a whole number from {chips.MIN_BET} to {chips.MAX_BET}")
        if bet > self.bankroll:
            raise IllegalMove(f"a bet of {bet} is more than your {float(self.bankroll):g} chips")

    def _deal_from(self, opening: Shoe, bet: int) -> Round:
        table = self.table
        bet = bet if table.betting else 0
        hands, shoe, dealing = first_cards(table, opening)
        dealt = Round(
            table,
            self.bankroll - bet,
            shoe,
            Phase.PLAYER,
            hands=(Hand(hands[Seat.PLAYER].cards, bet),),
            dealer=hands[Seat.DEALER],
            agent=hands.get(Seat.AGENT),
            bet=bet,
            opening=opening,
            events=(RoundStarted(bet), *dealing),
        )
        asks = table.betting and table.rules.asks_surrender_first(dealt.up_card.value)
        if asks and not dealt.hand.natural:
            return replace(dealt, surrender_offered=True)
        return dealt._offer_insurance()

    def _offer_insurance(self) -> Round:
        if self.table.betting and self.up_card.value == ACE and self.bankroll * 2 >= self.bet:
            return replace(self, insurance_offered=True)
        return self._check_naturals()

    def _check_naturals(self) -> Round:
        if self.table.peek and self.dealer.natural:
            return self._resolve()
        if self.table.naturals and self.hand.natural and not self._others_must_play():
            return self._resolve()
        return self._carry_on()

    # The player's turn

    def play(self, move: Move) -> Round:
        """Make one of the player's moves."""
        self._require(move)
        move, hand = Move(move), self.hand
        moved = Moved(Seat.PLAYER, self.active, move, hand)
        now = self._after(moved, log=(*self.log, move), surrender_offered=False)
        match move:
            case Move.HIT:
                now = now._draw()._carry_on()
                answer = self.table.alternate and now.phase is Phase.PLAYER and not now.dealer.stood
                return replace(now, phase=Phase.DEALER) if answer else now
            case Move.STAND:
                return now._stand()._carry_on()
            case Move.DOUBLE:
                now = now._stake(self.bet)._holding(replace(hand, bet=2 * self.bet))._draw()
                return (now if now.hand.bust else now._stand())._carry_on()
            case Move.SPLIT:
                halves = [Hand((card,), self.bet, from_split=True) for card in hand.cards]
                return now._stake(self.bet)._holding(*halves)._carry_on()
            case Move.SURRENDER:
                return now._holding(replace(hand, surrendered=True))._carry_on()
            case Move.DECLINE if self.surrender_offered:
                return now._offer_insurance()
            case Move.INSURE | Move.DECLINE:
                premium = Fraction(self.bet if move == Move.INSURE else 0, 2)
                now = replace(now._stake(premium), insurance=premium, insurance_offered=False)
                return now._check_naturals()
        raise IllegalMove("a deal needs a random source: call deal()")

    def _carry_on(self) -> Round:
        """Do what needs no decision, up to the player's next one or the end of the turn."""
        hand = self.hand
        if hand.finished:
            if self.active + 1 < len(self.hands):
                return self._after(NextHand(self.active + 1), active=self.active + 1)._carry_on()
            if self._others_must_play():
                return replace(self, phase=Phase.DEALER)._turn_hole_card()
            return self._resolve()
        if hand.from_split and len(hand.cards) == 1:
            return self._draw()._carry_on()
        no_choice = hand.split_ace and self.legal_moves == (Move.STAND,)
        if no_choice or (hand.total == 21 and self.table.stand_on_21):
            return self._stand()._carry_on()
        return self

    def _require(self, move: Move) -> None:
        if move not in self.legal_moves:
            legal = ", ".join(self.legal_moves) or "none"
            raise IllegalMove(f"cannot {move} now; legal moves: {legal}")

    def _after(self, *events: Event, **changes: Any) -> Round:
        return replace(self, events=self.events + events, **changes)

    def _holding(self, *hands: Hand) -> Round:
        """Put these hands in place of the one in play."""
        before, after = self.hands[: self.active], self.hands[self.active + 1 :]
        return replace(self, hands=before + hands + after)

    def _draw(self) -> Round:
        card, shoe = self.shoe.draw()
        hand = self.hand.take(card)
        dealt = CardDealt(Seat.PLAYER, self.active, card, hand.total)
        return self._holding(hand)._after(*shuffling(self.shoe), dealt, shoe=shoe)

    def _stand(self) -> Round:
        return self._holding(self.hand.stand())._after(Stood(Seat.PLAYER, self.active))

    def _stake(self, amount: Fraction | int) -> Round:
        return replace(self, bankroll=self.bankroll - amount)

    # The agent's and the dealer's turn, a step at a time so that a page can pace them

    def step(self, agent_move: Move | None = None) -> Round:
        """Make the dealer's next move or, while `agent_to_move`, the agent's hit or stand."""
        if self.phase is not Phase.DEALER:
            raise IllegalMove("it is not the dealer's turn")
        if agent_move not in ((Move.HIT, Move.STAND) if self.agent_to_move else (None,)):
            raise IllegalMove("the agent must hit or stand in its turn, and only then")
        now = replace(self, log=(*self.log, agent_move))
        if self.agent is not None and agent_move is not None:
            now = now._agent_step(self.agent, Move(agent_move))._turn_hole_card()
        else:
            now = now._dealer_step()
        if now.dealer.bust or (now.hand.finished and not now._others_must_play()):
            return now._resolve()
        return now if now.hand.finished else replace(now, phase=Phase.PLAYER)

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
            card, shoe = self.shoe.draw()
            dealer = dealer.take(card)
            dealt = CardDealt(
                Seat.DEALER, 0, card, dealer.total if self.face_down is None else None
            )
            now = self._after(*shuffling(self.shoe), dealt, dealer=dealer, shoe=shoe)
            done = self.hand.finished and not dealer.bust and not hits(dealer.total, dealer.soft)
            if not (done or dealer.total == 21):
                return now
        return now._after(Stood(Seat.DEALER, 0), dealer=dealer.stand())

    def _turn_hole_card(self) -> Round:
        """Say so, once, when the face-down card has come into view."""
        hole = self.table.face_down if self.table.rules.hole_card else None
        if hole is None or self.face_down is not None or HoleCardTurned in map(type, self.events):
            return self
        return self._after(HoleCardTurned(self.dealer.cards[hole], self.dealer.total))

    def _others_must_play(self) -> bool:
        """Whether the agent has yet to play, or a hand or a bet still depends on the dealer."""
        if self.agent is not None and not self.agent.finished:
            return True
        if self.dealer.finished:
            return False
        live = [hand for hand in (*self.hands, self.agent) if hand is not None and hand.live]
        awaits_second_card = not self.table.rules.hole_card and len(self.dealer.cards) == 1
        if awaits_second_card and self.up_card.value in (ACE, TEN):
            may_return = self.table.rules.returns_extra_bets and self.staked > self.bet
            return bool(live or self.insurance or may_return)
        return any(not (self.table.naturals and hand.natural) for hand in live)

    # The end

    def _resolve(self) -> Round:
        ended = replace(self, phase=Phase.RESOLVED)._turn_hole_card()
        seats = [(Seat.PLAYER, place, hand) for place, hand in enumerate(self.hands)]
        seats += [(Seat.AGENT, 0, self.agent)] if self.agent else []
        settled = [
            HandSettled(s, n, self.ending(hand), self.winnings(hand)) for s, n, hand in seats
        ]
        net = ended.net
        return ended._after(*settled, RoundEnded(net), bankroll=self.bankroll + self.staked + net)

    def ending(self, hand: Hand) -> Ending:
        if self.extra_bets_returned and hand is not self.hands[0]:
            return Ending.RETURNED
        return showdown.ending(self.table, hand, self.dealer)

    def winnings(self, hand: Hand) -> Fraction:
        bet = self.bet if self.extra_bets_returned else hand.bet
        return bet * chips.gain(self.ending(hand), self.table.rules)

    @property
    def extra_bets_returned(self) -> int:
        """The chips from doubles and splits that a dealer's natural has handed back."""
        returns = self.table.rules.returns_extra_bets and self.dealer.natural
        return sum(hand.bet for hand in self.hands) - self.bet if returns else 0

    @property
    def staked(self) -> Fraction:
        return self.insurance + sum(hand.bet for hand in self.hands)

    @property
    def opening_bankroll(self) -> Fraction:
        """The chips before the deal."""
        return self.bankroll + self.staked if self.in_progress else self.bankroll - self.net

    @property
    def net(self) -> Fraction:
        """Chips won or lost, once resolved."""
        if self.phase is not Phase.RESOLVED:
            return Fraction(0)
        insurance = self.insurance * (2 if self.dealer.natural else -1)
        return sum((self.winnings(hand) for hand in self.hands), insurance)

    @property
    def result(self) -> Result | None:
        if self.phase is not Phase.RESOLVED:
            return None
        if not self.table.betting:
            return self.ending(self.hand).result
        net = self.net
        return Result.WIN if net > 0 else Result.LOSE if net < 0 else Result.PUSH

    def clear(self) -> Round:
        """Back to idle with the same shoe. In mid-round, all that is staked is lost."""
        shoe = self.shoe
        if self.face_down is not None:
            # Unseen, so it must not join the discards, which a player may have counted.
            shoe = shoe.put_back(self.dealer.cards[self.face_down])
        return Round(self.table, self.bankroll, shoe.sweep())

    def replay(self, opening: Shoe, bet: int, log: Sequence[Move | None]) -> Round:
        """Deal from this very shoe and repeat the log. A move that is not legal raises."""
        self._check_deal(bet)
        now = self._deal_from(opening, bet)
        for move in log:
            now = now.play(move) if now.phase is Phase.PLAYER and move else now.step(move)
        return now
