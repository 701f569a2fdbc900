"""The page's URL parameters: reading them, and writing the link to a hand."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from blackjack.formats.json_reader import inside
from blackjack.play.agent import MOVES, moves_of
from blackjack.play.decision import by_value
from blackjack.play.settings import CHOICES
from blackjack.rules import TABLES, BadInput, Card, Move, Round, Rules, Table
from blackjack.rules.cards import notation, words
from blackjack.rules.chips import parse_bet
from blackjack.rules.events import Seat, Shuffled
from blackjack.rules.house import RULE_PARAMS
from blackjack.rules.reading import one_of, parse_seed, switch, whole_number
from blackjack.rules.supply import check_stack, parse_stack

MAX_STACKED_ROUNDS = 200
# These hold for the whole visit. All others describe one table's game, or one page.
VISIT_PARAMS = ("seed", "pace", "theme", "embed", "coach", "grading", "system")
_CASINO_PARAMS = {"bet", "system", *RULE_PARAMS}

T = TypeVar("T")


class Link:
    """A bad value is left out and named in `problems`; the rest still counts."""

    def __init__(self, params: Mapping[str, str], usual_table: str = "classic") -> None:
        self.params: dict[str, str] = {}
        for name, value in params.items():
            self.params.setdefault(name.strip().lower().replace("_", "-"), value)
        for name, page in (("lesson", "course"), ("day", "daily")):
            if name in self.params:
                self.params.setdefault("page", page)
        if self.params.get("page", "play") == "play" and self.params.keys() & _CASINO_PARAMS:
            self.params.setdefault("table", "casino")  # no other table has a use for them
        self.problems: list[str] = []
        self.table = TABLES[self.choice("table", TABLES) or usual_table]
        self.rules = self._rules()
        self.same_cards = self.read("same-cards", partial(switch, "same-cards"))
        self.table = self.applied_to(self.table)
        self.stacks = self.read("cards", partial(parse_stacks, self.table)) or []
        self.discards = self.read("discards", self._discards) or ()
        self.agent_moves = self.read("agent", _agent_moves) or ()
        self.seed = self.read("seed", parse_seed)
        self.pace = self.read("pace", lambda text: whole_number("pace", text, 0, 5000))
        self.embed = self.read("embed", partial(switch, "embed")) or False
        self.bet = self.read("bet", parse_bet)
        chosen = {name: self.choice(name, CHOICES[name]) for name in ("theme", "coach", "grading")}
        self.settings = {name: value for name, value in chosen.items() if value}

    @property
    def practice(self) -> bool:
        return bool(self.stacks) or self.seed is not None

    def applied_to(self, table: Table) -> Table:
        """The table with what this link says of its rules."""
        if self.rules is not None and table.betting:
            table = table.with_rules(self.rules)
        if self.same_cards is not None and table.has_agent:
            table = replace(table, same_cards=self.same_cards)
        return table

    def read(self, name: str, parse: Callable[[str], T]) -> T | None:
        try:
            return parse(self.params[name]) if name in self.params else None
        except BadInput as error:
            self.problems.append(f"The link is partly ignored: {error}.")
            return None

    def choice(self, name: str, choices: Collection[str]) -> str | None:
        return self.read(name, lambda text: one_of(name, text, choices))

    def _rules(self) -> Rules | None:
        good: dict[str, str] = {}
        for name in RULE_PARAMS:
            if self.read(name, lambda text: Rules.parse({**good, name: text})):  # noqa: B023
                good[name] = self.params[name]
        return Rules.parse(good) if good else None

    def _discards(self, text: str) -> tuple[int, ...]:
        counts = tuple(whole_number("a count of discards", word, 0, 128) for word in words(text))
        if len(counts) != 10 or not (self.stacks and self.table.betting):
            raise BadInput("discards must be ten counts, aces to tens, and go with Casino's cards")
        check_stack(self.table, self.stacks[0], counts)
        return counts


def _agent_moves(text: str) -> tuple[Move, ...]:
    return tuple(Move(one_of("each move of agent", word, MOVES)) for word in words(text))


def parse_stacks(table: Table, text: str) -> list[tuple[Card, ...]]:
    """Read `cards`: the first cards of each round, rounds set apart by a slash."""
    rounds = text.strip().strip("/").split("/")
    if len(rounds) > MAX_STACKED_ROUNDS:
        raise BadInput(f"cards holds {len(rounds):,} rounds, and the limit is {MAX_STACKED_ROUNDS}")
    stacks = []
    for number, cards in enumerate(rounds, 1):
        with inside(f"cards, round {number}" if len(rounds) > 1 else "cards"):
            stacks.append(parse_stack(table, cards))
            if not stacks[-1]:
                raise BadInput("no card is given")
    return stacks


def rule_params(rules: Rules) -> dict[str, str]:
    """The rules that differ from the defaults. `decks` always shows that rules were chosen."""
    usual = Rules().params()
    return {n: value for n, value in rules.params().items() if n == "decks" or value != usual[n]}


def hand_params(table: Table, cards: str, bet: int, discards: Sequence[int] = ()) -> dict[str, str]:
    """The parameters that deal these cards again, from a shoe that lacks the same cards."""
    params = {"table": table.name, "cards": cards.replace(" ", ",")}
    if table.betting:
        params |= {"bet": str(bet), **rule_params(table.rules)}
    if table.betting and any(discards):
        params["discards"] = ",".join(map(str, discards))
    if table.same_cards:
        params["same-cards"] = "1"
    return params


def round_params(round: Round) -> dict[str, str]:
    # After a shuffle in mid-round, the discards are among the round's own cards.
    shuffled = Shuffled in map(type, round.events)
    discards = () if shuffled else by_value(round.shoe.cards[: round.shoe.discards])
    params = hand_params(round.table, notation(round.shoe.on_table), round.bet, discards)
    if moves := moves_of(Seat.AGENT, round):
        params["agent"] = ",".join(moved.move for moved in moves)
    return params
