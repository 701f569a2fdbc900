"""The page's URL parameters: reading them, and writing the link to a hand."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import TypeVar

from blackjack.formats.json_reader import inside
from blackjack.formats.numbers import plain
from blackjack.play.agent import MOVES
from blackjack.play.decision import by_value
from blackjack.play.settings import CHOICES
from blackjack.rules import TABLES, BadInput, Card, Move, Round, Rules, Table
from blackjack.rules.cards import notation, words
from blackjack.rules.chips import BANKROLL, parse_bet, parse_chips
from blackjack.rules.events import Shuffled
from blackjack.rules.house import RULE_PARAMS
from blackjack.rules.reading import one_of, parse_seed, switch, whole_number
from blackjack.rules.spot import SEATS, check_room, parse_others, parse_spots
from blackjack.rules.supply import check_stack, parse_stack

MAX_STACKED_ROUNDS = 200
# These hold for the whole visit. All others describe one table's game, or one page.
VISIT_PARAMS = ("seed", "pace", "theme", "embed", "coach", "grading", "system")

# These count once. If they stayed in the address, a reload would undo later choices.
SEATING_PARAMS = ("bet", "spots", "others")
_CASINO_PARAMS = {*SEATING_PARAMS, "chips", "system", *RULE_PARAMS}
_USUAL = Rules().params()

T = TypeVar("T")


class Link:
    """A bad value is left out and named in `problems`; the rest still counts."""

    def __init__(self, params: Mapping[str, str], usual_table: str = "classic") -> None:
        self.params: dict[str, str] = {}
        for name, value in params.items():
            self.params.setdefault(name.strip().lower().replace("_", "-"), value)
        for name, page in (("lesson", "course"), ("day", "daily"), ("hand", "hand")):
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
        self.agent_moves = self.read("agent", self._agent_moves) or ()
        self.hits = self.read("hits", lambda text: whole_number("hits", text, 0, 20))
        self.seed = self.read("seed", parse_seed)
        self.pace = self.read("pace", lambda text: whole_number("pace", text, 0, 5000))
        self.embed = self.read("embed", partial(switch, "embed")) or False
        self.chips = self.read("chips", self._chips) or BANKROLL
        self.spots = self.read("spots", parse_spots)
        self.others = self.read("others", self._others)
        self.spot_bets = self.read("bet", lambda text: parse_bets(text, self.spots or 1))
        chosen = {name: self.choice(name, CHOICES[name]) for name in ("theme", "coach", "grading")}
        self.settings = {name: value for name, value in chosen.items() if value}
        if self.practice and (opponent := self.choice("opponent", ("shipped", "random"))):
            self.settings["opponent"] = opponent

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

    def seating(self, bets: tuple[int, ...], others: int) -> tuple[tuple[int, ...], int]:
        """The bets and the number of others, with what this link says of them.

        Where the two would not fit together, the one that the link does not give makes room.
        """
        spots = self.spots or min(len(bets), SEATS - (self.others or 0))
        others = min(others, SEATS - spots) if self.others is None else self.others
        bets = self.spot_bets or bets
        return (bets + bets[-1:] * spots)[:spots], others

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

    def _chips(self, text: str) -> Fraction:
        if not self.practice:
            raise BadInput("chips is for a practice game, so it needs cards or seed as well")
        return parse_chips(text)

    def _others(self, text: str) -> int:
        others = parse_others(text)
        check_room(self.spots or 1, others)
        return others

    def _discards(self, text: str) -> tuple[int, ...]:
        counts = tuple(whole_number("a count of discards", word, 0, 128) for word in words(text))
        if len(counts) != 10 or not (self.stacks and self.table.betting):
            raise BadInput("discards must be ten counts, aces to tens, and go with Casino's cards")
        check_stack(self.table, self.stacks[0], counts)
        return counts

    def _agent_moves(self, text: str) -> tuple[Move, ...]:
        moves = tuple(Move(one_of("each move of agent", word, MOVES)) for word in words(text))
        if not (self.stacks and self.table.has_agent):
            raise BadInput(
                "agent lists the moves in a round of Duel, so it needs that round's cards"
            )
        return moves


def parse_bets(text: str, spots: int) -> tuple[int, ...]:
    """One bet for each spot, or one for them all."""
    each = words(text) if spots > 1 and len(words(text)) == spots else [text]
    return tuple(map(parse_bet, each))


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
    return {n: value for n, value in rules.params().items() if n == "decks" or value != _USUAL[n]}


def hand_params(
    table: Table,
    cards: str,
    bet: int | Sequence[int],
    discards: Sequence[int] = (),
    *,
    others: int = 0,
    chips: Fraction = BANKROLL,
) -> dict[str, str]:
    """The parameters that deal these cards again, from a shoe that lacks the same cards.

    `bet` may list a bet for each spot. `chips` is the bankroll before the deal.
    """
    params = {"table": table.name, "cards": cards.replace(" ", ",")}
    if table.same_cards:
        params["same-cards"] = "1"
    if not table.betting:
        return params
    bets = [bet] if isinstance(bet, int) else bet
    params["bet"] = ",".join(map(str, bets if len(set(bets)) > 1 else bets[:1]))
    if len(bets) > 1:
        params["spots"] = str(len(bets))
    if others:
        params["others"] = str(others)
    if chips != BANKROLL:
        params["chips"] = plain(chips)
    params |= rule_params(table.rules)
    if any(discards):
        params["discards"] = ",".join(map(str, discards))
    return params


def discards_of(round: Round) -> tuple[int, ...]:
    """How many aces, twos, … tens had left the shoe before the round, for `hand_params`."""
    # After a shuffle in mid-round, the discards are among the round's own cards.
    shuffled = Shuffled in map(type, round.events)
    return () if shuffled else by_value(round.shoe.cards[: round.shoe.discards])


def round_params(round: Round) -> dict[str, str]:
    return hand_params(
        round.table,
        notation(round.shoe.on_table),
        round.bets,
        discards_of(round),
        others=len(round.others),
        chips=round.opening_bankroll,
    )
