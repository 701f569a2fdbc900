"""A policy, which is a move for each of the agent's 280 states, and its file."""

import json
from bisect import bisect
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from blackjack.formats.json_reader import JsonObject, inside, read_json
from blackjack.learn import q_table
from blackjack.rules.cards import ACE, TEN
from blackjack.rules.reading import BadInput, quote
from blackjack.rules.terms import Move

FORMAT = 1
LARGEST_SEED = 10**60 - 1
LONGEST_METHOD = 200  # characters, so that a loaded file cannot make an export too large to import
SHIPPED = Path(__file__).parent / "shipped.json"

# The margins between the two values at which a heatmap's cell gets one shade deeper.
MARGINS = (0.02, 0.1, 0.25, 0.5)


class State(NamedTuple):
    """All that the agent sees."""

    total: int
    soft: bool
    up: int  # the dealer's up card; 1 is the ace

    def __str__(self) -> str:
        kind = "soft" if self.soft else "hard"
        return f"{kind} {self.total} against {'ace' if self.up == ACE else self.up}"


STATES = tuple(
    State(total, soft, up)
    for soft, lowest in ((False, 4), (True, 12))
    for total in range(lowest, 22)
    for up in range(ACE, TEN + 1)
)


class Choice(NamedTuple):
    """A state's move, and the expected reward of each move where that is known."""

    action: Move
    hit: float | None = None
    stand: float | None = None
    visits: int = 0


# The states with no real choice, which a policy may leave out: 21, and a hand that cannot bust.
_OBVIOUS = {
    state: Choice(Move.STAND if state.total == 21 else Move.HIT)
    for state in STATES
    if not 12 <= state.total <= 20
}


def margin_depth(choice: Choice) -> int:
    """How clear a choice is: from 0, a close call or no values, to 4."""
    if choice.hit is None or choice.stand is None:
        return 0
    return bisect(MARGINS, abs(choice.hit - choice.stand))


@dataclass(frozen=True, slots=True)
class Policy:
    """Look a move up with `policy[state]`. A trained policy also says how it was made."""

    choices: Mapping[State, Choice] = field(repr=False)
    episodes: int | None = None
    seed: int | None = None
    method: str | None = None  # with its settings, unless it is the default one

    def __getitem__(self, state: State) -> Choice:
        return self.choices.get(state) or _OBVIOUS[state]

    def differences(self, other: "Policy") -> list[State]:
        """The states in which the two policies make different moves."""
        return [state for state in STATES if self[state].action is not other[state].action]

    def to_json(self) -> dict[str, object]:
        return {**self._header(), "states": self._entries()}

    def dumps(self) -> str:
        """The text of a policy file: one state a line, so that two files compare well."""
        header = json.dumps(self._header()).removesuffix("}")
        lines = ",\n".join(json.dumps(entry) for entry in self._entries())
        return f'{header}, "states": [\n{lines}\n]}}\n'

    def _header(self) -> dict[str, object]:
        method = {"method": self.method} if self.method else {}
        return {"format": FORMAT, "episodes": self.episodes, "seed": self.seed, **method}

    def _entries(self) -> list[dict[str, object]]:
        return [
            {**state._asdict(), **self[state]._asdict(), "action": self[state].action.value}
            for state in STATES
        ]

    @classmethod
    def from_json(cls, data: object) -> "Policy":
        """Read a parsed policy file or Q-table, or raise `BadInput`. Other fields are ignored."""
        if isinstance(data, dict) and "format" in data:
            file = JsonObject(data)
            file.version(FORMAT)
            method = data.get("method")  # other learners may have put anything here
            return cls(
                _complete(_file_choices(file)),
                _count(file, "episodes"),
                _count(file, "seed"),
                method[:LONGEST_METHOD] if isinstance(method, str) else None,
            )
        if isinstance(data, Mapping) and q_table.is_q_table(data):
            return cls(_complete(_q_table_choices(data)))
        raise BadInput(
            'it is not a policy file, which is an object with "format" and "states", '
            f"nor a Gymnasium Q-table, {q_table.EXAMPLE}"
        )


def as_policy(agent: Policy | Callable[[State], str] | Mapping[Any, Any]) -> Policy:
    """The policy of a function from `State` to a move, or of a Q-table."""
    if isinstance(agent, Policy):
        _check_covers(agent.choices)
        return agent
    if not callable(agent):
        return Policy.from_json(agent)
    choices = {}
    for state in STATES:
        if not (move := _move(answer := agent(state))):
            raise BadInput(f'the move for {state} must be "hit" or "stand", not {quote(answer)}')
        choices[state] = Choice(move)
    return Policy(choices)


@cache
def shipped_policy() -> Policy:
    """The policy that comes with the game. docs/learning.md gives the command that wrote it."""
    return Policy.from_json(read_json(SHIPPED.read_bytes()))


# Reading a file

_KNOWN = frozenset(STATES)
_MOVES = {"hit": Move.HIT, "stand": Move.STAND}
_Listed = Iterator[tuple[int, State, Choice]]  # each with its place in the file


def _complete(listed: _Listed) -> dict[State, Choice]:
    choices: dict[State, Choice] = {}
    for place, state, choice in listed:
        if state in choices:
            raise BadInput(f"{state} is listed twice, the second time as entry {place}")
        choices[state] = choice
    _check_covers(choices)
    return _OBVIOUS | choices


def _check_covers(choices: Mapping[State, Choice]) -> None:
    if missing := [state for state in STATES if state not in choices and state not in _OBVIOUS]:
        others = f" and {len(missing) - 1} more" if missing[1:] else ""
        raise BadInput(f"it lacks {missing[0]}{others}: a policy needs every total from 12 to 20")


def _q_table_choices(table: Mapping[Any, Any]) -> _Listed:
    for place, (total, soft, up, stand, hit) in enumerate(q_table.rows(table), 1):
        if (state := State(total, soft, up)) in _KNOWN:  # such tables also list bust hands
            yield place, state, Choice(Move.HIT if hit > stand else Move.STAND, hit, stand)


def _file_choices(file: JsonObject) -> _Listed:
    for place, entry in enumerate(file.children("states"), 1):
        with inside(f'entry {place} of "states"'):
            total, soft = entry.whole("total", 4, 21), entry.flag("soft")
            state, choice = State(total, soft, entry.whole("up", ACE, TEN)), _choice(entry)
        if state not in _KNOWN:
            raise BadInput(f"{state} (entry {place}) is not a state: hard is 4 to 21, soft from 12")
        yield place, state, choice


def _choice(entry: JsonObject) -> Choice:
    if not (move := _move(entry.raw.get("action"))):
        raise entry.wrong("action", '"hit" or "stand"')
    # Rewards lie within ±1, but other learners' estimates may overshoot.
    hit, stand = [entry.number(n, 1000) if entry.has(n) else None for n in ("hit", "stand")]
    return Choice(move, hit, stand, _count(entry, "visits") or 0)


def _move(word: object) -> Move | None:
    return _MOVES.get(word.strip().lower()) if isinstance(word, str) else None


def _count(fields: JsonObject, name: str) -> int | None:
    return fields.whole(name, 0, LARGEST_SEED) if fields.has(name) else None
