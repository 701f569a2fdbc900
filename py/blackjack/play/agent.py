"""The agent in one round of Duel: its moves, why it made them, and where it disagrees with you."""

from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING, Annotated, NamedTuple

from blackjack.formats import numbers
from blackjack.formats.json_reader import JsonObject
from blackjack.formats.records import Codec, OneOf
from blackjack.play import phrases
from blackjack.rules import Card, Hand, Move, Phase, Round
from blackjack.rules.events import Moved, Seat

if TYPE_CHECKING:
    from blackjack.learn import Policy

MOVES = (Move.HIT, Move.STAND)
CLOSE_CALL = 0.01  # two values that differ by less than this are shown with one more digit

Total = tuple[int, bool]  # a hand's points, and whether they are soft
AgentMove = Annotated[Move, OneOf(MOVES)]

# A key in JSON must be text, so a save spells each total as "14" or "soft 18".
_KEY_OF_TOTAL = {
    (points, soft): f"soft {points}" if soft else str(points)
    for soft in (False, True)
    for points in range(4, 22)
}
_TOTAL_OF_KEY = {key: total for total, key in _KEY_OF_TOTAL.items()}


def _read_total(saved: JsonObject, field: str) -> Total:
    if saved.text(field) not in _TOTAL_OF_KEY:
        raise saved.wrong(field, 'a total such as "14" or "soft 18"')
    return _TOTAL_OF_KEY[saved.text(field)]


def _read_values(saved: JsonObject, field: str) -> tuple[float, ...]:
    return tuple(saved.numbers(field, 2))


class AgentChoice(NamedTuple):
    """The agent's move on one total, and what it expects from hitting and from standing."""

    move: AgentMove
    values: Annotated[tuple[float, float] | None, Codec(_read_values)] = None


class Agent(NamedTuple):
    """It is saved with its round, so that any tab, at any time, plays and explains it the same.

    `choices` holds its moves against this round's up card. With none, it tosses a coin.
    """

    choices: Mapping[Annotated[Total, Codec(_read_total, _KEY_OF_TOTAL.get)], AgentChoice] = {}
    script: tuple[AgentMove, ...] = ()  # a link's moves, which come before its own
    scripted_cards: tuple[Card, ...] = ()  # its hand in the linked round, if that is known

    @classmethod
    def of(cls, policy: "Policy | None", round: Round) -> "Agent":
        """As much of the policy as this round's up card needs."""
        choices = {}
        for state, (move, hit, stand, _) in (policy.choices if policy else {}).items():
            if state.up == round.up_card.value:
                values = None if hit is None or stand is None else (hit, stand)
                choices[state.total, state.soft] = AgentChoice(move, values)
        return cls(choices)

    def choice(self, hand: Hand) -> AgentChoice | None:
        return self.choices.get((hand.total, hand.soft))

    def is_scripted(self, made: int, hand: Hand) -> bool:
        """A link's move holds only while the agent has the cards that it had in that round."""
        known = self.scripted_cards[: len(hand.cards)]
        return made < len(self.script) and hand.cards[: len(known)] == known

    def move(self, round: Round) -> Move:
        made = len(moves_of(Seat.AGENT, round))
        if round.agent and self.is_scripted(made, round.agent):
            return self.script[made]
        if round.agent and (choice := self.choice(round.agent)):
            return choice.move
        # The toss comes from the shoe, so that a reload cannot toss again.
        toss = Random(round.shoe.seed * 100 + len(round.log)).random()
        return Move.HIT if toss < 0.5 else Move.STAND

    def disagreements(self, round: Round) -> list[Moved]:
        """The player's moves that the agent would not have made."""
        return [
            moved
            for moved in moves_of(Seat.PLAYER, round)
            if (choice := self.choice(moved.held)) and choice.move is not moved.move
        ]

    def second_opinion(self, round: Round) -> str:
        """Once your hand is over, a sentence on where the agent would have played differently."""
        is_known = self.choices and not self.script  # a script may be any agent's
        if round.phase is Phase.PLAYER or not (is_known and moves_of(Seat.PLAYER, round)):
            return ""
        instead = [
            f"{'stood on' if moved.move is Move.HIT else 'hit'} your {_in_words(moved.held)}"
            for moved in self.disagreements(round)
        ]
        return f"The agent would have {' and '.join(instead) or 'played as you did'}."


def moves_of(seat: Seat, round: Round) -> list[Moved]:
    return [event for event in round.events if isinstance(event, Moved) and event.seat is seat]


def weighing(agent: Agent | None, round: Round) -> tuple[str, ...]:
    """A line for each of the agent's moves, with its reason if it is known who played."""
    lines = []
    for place, moved in enumerate(moves_of(Seat.AGENT, round)):
        action = f"{'Hits' if moved.move is Move.HIT else 'Stands on'} {_in_words(moved.held)}"
        reason = _reason(agent, place, moved) if agent else ""
        lines.append(f"{action}: {reason}" if reason else action)
    return tuple(lines)


def _reason(agent: Agent, place: int, moved: Moved) -> str:
    if agent.is_scripted(place, moved.held):
        return "as in the linked round"
    choice = agent.choice(moved.held)
    if choice and choice.move is moved.move and choice.values:
        return _both_values(*choice.values)
    return "" if agent.choices else "a coin toss"


def _both_values(hit: float, stand: float) -> str:
    close = abs(hit - stand) < CLOSE_CALL
    digits = 3 if close else 2
    by_hitting, by_standing = numbers.signed(hit, digits), numbers.signed(stand, digits)
    both = f"on average a hit scores {by_hitting}, a stand {by_standing}"
    return f"{both} (a close call)" if close else both


def _in_words(hand: Hand) -> str:
    return phrases.total(hand.total, hand.soft)
