"""The agent in one round of Duel: its moves, what it weighed, and where it disagrees with you."""

from collections.abc import Mapping
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from blackjack.formats import numbers
from blackjack.formats.json_reader import JsonObject
from blackjack.play import phrases
from blackjack.rules import Hand, Move, Phase, Round
from blackjack.rules.events import Moved, Seat

if TYPE_CHECKING:
    from blackjack.learn import Policy

MOVES = (Move.HIT, Move.STAND)


class Agent(NamedTuple):
    """Saved with its round, so that any tab, at any time, plays and explains it the same.

    With no choices it tosses a coin.
    """

    # By hand, such as "soft 18": the move, and the values of hitting and standing if it has them.
    choices: Mapping[str, tuple[Move, tuple[float, ...]]] = {}
    script: tuple[Move, ...] = ()  # a link's moves, which come first

    @classmethod
    def of(cls, policy: "Policy | None", round: Round, script: tuple[Move, ...] = ()) -> "Agent":
        """As much of the policy as this round's up card needs."""
        choices = {
            phrases.total(total, soft): (move, () if hit is None or stand is None else (hit, stand))
            for (total, soft, up), (move, hit, stand, _) in (
                policy.choices if policy else {}
            ).items()
            if up == round.up_card.value
        }
        return cls(choices, script)

    def move(self, round: Round) -> Move:
        made = len(moves_of(Seat.AGENT, round))
        if made < len(self.script):
            return self.script[made]
        if round.agent and _name(round.agent) in self.choices:
            return self.choices[_name(round.agent)][0]
        # The toss comes from the shoe, so that a reload cannot toss again.
        toss = Random(round.shoe.seed * 100 + len(round.log)).random()
        return Move.HIT if toss < 0.5 else Move.STAND

    def reason(self, place: int, moved: Moved) -> str:
        choice, values = self.choices.get(_name(moved.held), (None, ()))
        if choice is moved.move and values:
            return _weighed(*values)
        if place < len(self.script):
            return "as in the linked round"
        return "" if self.choices else "a coin toss"

    def second_opinion(self, round: Round) -> str:
        """Once your hand is over, where the agent would have played it differently."""
        moves = [m for m in moves_of(Seat.PLAYER, round) if _name(m.held) in self.choices]
        if round.phase is Phase.PLAYER or not moves:
            return ""
        differences = [
            f"{'stood on' if moved.move is Move.HIT else 'hit'} your {_name(moved.held)}"
            for moved in moves
            if self.choices[_name(moved.held)][0] is not moved.move
        ]
        return f"The agent would have {' and '.join(differences) or 'played as you did'}."

    def to_json(self) -> object:
        choices = {hand: {"move": m, "values": v or None} for hand, (m, v) in self.choices.items()}
        return {"choices": choices, "script": self.script}

    @classmethod
    def from_json(cls, saved: JsonObject) -> "Agent":
        choices = {}
        for hand in saved.child("choices").raw:
            choice = saved.child("choices").child(hand)
            values = choice.numbers("values", 2) if choice.has("values") else ()
            choices[hand] = choice.choice("move", MOVES), tuple(values)
        return cls(choices, tuple(saved.choices("script", MOVES)))


def moves_of(seat: Seat, round: Round) -> list[Moved]:
    return [event for event in round.events if isinstance(event, Moved) and event.seat is seat]


def weighing(agent: Agent | None, round: Round) -> tuple[str, ...]:
    """Each of the agent's moves, with its reason if it is known who played."""
    lines = []
    for place, moved in enumerate(moves_of(Seat.AGENT, round)):
        action = f"{'Hits' if moved.move is Move.HIT else 'Stands on'} {_name(moved.held)}"
        reason = agent.reason(place, moved) if agent else ""
        lines.append(f"{action}: {reason}" if reason else action)
    return tuple(lines)


def _name(hand: Hand) -> str:
    return phrases.total(hand.total, hand.soft)


def _weighed(hit: float, stand: float) -> str:
    close = abs(hit - stand) < 0.01
    digits = 3 if close else 2
    both = f"hit {numbers.signed(hit, digits)}, stand {numbers.signed(stand, digits)}"
    return f"{both} (close)" if close else both
