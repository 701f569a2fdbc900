"""One player at one table, round after round."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import NamedTuple

from blackjack.play.agent import Agent
from blackjack.play.decision import Decision, decision_at
from blackjack.play.record import Record
from blackjack.rules import BadInput, Card, IllegalMove, Move, Phase, Result, Round, Table
from blackjack.rules.chips import BANKROLL, DEFAULT_BET, MIN_BET
from blackjack.rules.events import Cleared, Event
from blackjack.rules.spot import check_room
from blackjack.rules.supply import check_stack


class Finished(NamedTuple):
    """A round on its way to the history. It is saved with the chips that it won or lost."""

    round: Mapping[str, object]  # as JSON, since it is saved again at every move
    time: str
    grading: str


class Sitting:
    def __init__(
        self,
        table: Table,
        seed: int | None = None,
        stacks: Iterable[tuple[Card, ...]] = (),
        discards: tuple[int, ...] = (),
        chips: Fraction = BANKROLL,
    ) -> None:
        """`stacks` are the first cards of rounds. The first of them comes after `discards`."""
        self.table = table  # for the next deal; a round keeps the table that it began with
        self.round = Round(table, chips)
        self.record = Record()
        self.bets: tuple[int, ...] = (DEFAULT_BET,)  # for the next deal, one for each spot
        self.others = 0  # the other players in the next deal
        self.agent: Agent | None = None  # who plays this round of Duel
        self.made: list[tuple[Decision, Move]] = []  # the player's moves in this round of Casino
        self.given_up: Fraction | None = None  # what the reset that cleared the table cost
        self.finished: list[Finished] = []
        self._events: list[Event] = []
        self._rng = Random(seed)  # without a seed, from the system's entropy
        self._stacks, self._discards = list(stacks), discards

    @property
    def broke(self) -> bool:
        return not self.round.in_progress and not self.round.legal_moves

    @property
    def is_out_of_your_hands(self) -> bool:
        """Whether the round only waits for the dealer or the agent, and you have bet no chips."""
        round = self.round
        return round.phase is Phase.DEALER and round.hand_in_play.finished and not round.staked

    @property
    def bet(self) -> int:
        """The next bet on the first spot."""
        return self.bets[0]

    @property
    def deals(self) -> int:
        return self.record.rounds + self.record.sat_out + self.round.in_progress

    def seat(self, bets: Sequence[int], others: int) -> None:
        """From the next deal, play a spot for each of these bets, beside so many others."""
        if not bets:
            raise BadInput("you need at least one spot")
        check_room(len(bets), others)
        self.bets, self.others = tuple(bets), others

    def take_events(self) -> list[Event]:
        """What has happened since the last call."""
        events, self._events = self._events, []
        return events

    def deal(self, bet: int | Sequence[int] | None = None) -> None:
        """Give one bet for all your spots, or one for each. By default the last bets repeat."""
        bets = (bet,) * len(self.bets) if isinstance(bet, int) else tuple(bet or self.bets)
        self._deal(bets)

    def sit_out(self) -> None:
        """Deal a round to the other players only."""
        self._deal(())

    def _deal(self, bets: tuple[int, ...]) -> None:
        idle, stack = self._under_new_rules(), self._stacks[0] if self._stacks else ()
        discards = self._discards if stack else ()
        dealt = idle.deal(self._rng, bet=bets, others=self.others, stack=stack, discards=discards)
        self._drop_stack()
        self.bets, self.agent, self.made, self.given_up = bets or self.bets, None, [], None
        self._become(dealt, since=0)

    def drop_unfit_stacks(self) -> list[str]:
        """Skip the next stacked rounds while new rules cannot deal them, and say why."""
        causes = []
        while self._stacks:
            try:
                check_stack(self.table, self._stacks[0], self._discards)
                break
            except BadInput as error:
                causes.append(str(error))
                self._drop_stack()
        return causes

    def play(self, move: Move) -> None:
        after = self.round.play(move)
        if decision := decision_at(self.round):
            self.made.append((decision, move))
        self._become(after, len(self.round.events))

    def step(self) -> None:
        """One move of the agent or the dealer."""
        move = (self.agent or Agent()).move(self.round) if self.round.agent_to_move else None
        self._become(self.round.step(move), len(self.round.events))

    def reset(self) -> None:
        """Clear the table. A round in progress is lost, unless `is_out_of_your_hands`."""
        while self.is_out_of_your_hands:
            self.step()
        if self.round.in_progress:
            self.given_up = self.round.staked
            self._record(Result.LOSE)
        self._events = [Cleared(self.round.in_progress)]
        self.round, self.agent, self.made = self.round.clear(), None, []
        self.round = self._under_new_rules()

    def change_table(self, table: Table) -> None:
        """Play on this table from the next deal. Other house rules bring a fresh shoe."""
        self.table = table
        if table.rules != self.round.table.rules and not self.round.in_progress:
            self.given_up = None
            self.reset()

    def start_again(self) -> None:
        """Give a broke player a new bankroll."""
        if not self.broke:
            raise IllegalMove("there are still chips to play with")
        self.reset()
        self.round, self.given_up = Round(self.table), None
        self.bets = affordable((DEFAULT_BET,) * len(self.bets), self.round.bankroll)

    def _drop_stack(self) -> None:
        self._stacks, self._discards = self._stacks[1:], ()

    def _under_new_rules(self) -> Round:
        if self.round.in_progress or self.round.table == self.table:
            return self.round
        return Round(self.table, self.round.bankroll)

    def _become(self, round: Round, since: int) -> None:
        while round.other_to_move:  # they play at once, so that you never wait for them
            round = round.step()
        self.round = round
        self._events += round.events[since:]
        if round.phase is Phase.RESOLVED:
            self._record(round.result)

    def _record(self, result: Result | None) -> None:
        """Count the round that has just ended. One that was sat out has no result."""
        round, record = self.round, self.record
        if result is None:
            self.record = record._replace(sat_out=record.sat_out + 1)
        elif round.agent is not None and round.phase is Phase.RESOLVED:
            self.record = record.after(result, round.ending(round.agent).result)
        else:
            self.record = record.after(result)
        if round.bankroll >= MIN_BET:  # a broke player starts again on the same spots
            self.bets = affordable(self.bets, round.bankroll)


def affordable(bets: Sequence[int], bankroll: Fraction) -> tuple[int, ...]:
    """The bets, cut down to the chips. A spot goes only if even the minimum cannot be covered."""
    spots = max(1, min(len(bets), int(bankroll) // MIN_BET))
    spare = max(0, int(bankroll) - spots * MIN_BET)
    cut = []
    for bet in bets[:spots]:
        above_minimum = min(bet - MIN_BET, spare)
        cut.append(MIN_BET + above_minimum)
        spare -= above_minimum
    return tuple(cut)
