"""A Casino round in the history, and what it adds to the totals."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from blackjack.coaching.by_count import BetCheck, CountCheck
from blackjack.coaching.coach import Verdict, grade
from blackjack.coaching.price import Price, read_price
from blackjack.counting import Bets
from blackjack.formats.json_reader import JsonObject
from blackjack.formats.numbers import plain
from blackjack.formats.records import read_record, write_record
from blackjack.play.decision import Decision, decisions_made, wager_of
from blackjack.play.link import rule_params
from blackjack.play.remarks import banner
from blackjack.play.saved_sitting import read_time
from blackjack.play.settings import CHOICES
from blackjack.rules import Move, Round, Rules, parse_cards
from blackjack.rules.cards import notation
from blackjack.rules.chips import MAX_BET, MIN_BET

# Most rounds share their rules, and writing rules is slow beside the rest.
_rules_to_json = lru_cache(maxsize=16)(rule_params)


class MadeMove(NamedTuple):
    decision: Decision
    move: Move
    price: Price | None = None


class Entry(NamedTuple):
    number: int
    deal: str  # tells this deal from others, so that it cannot be added twice
    time: str
    rules: Rules
    bet: int
    cards: str  # in the order drawn
    hands: tuple[str, ...]
    dealer: str
    ending: str  # the banner; empty if the round was given up
    net: Fraction
    plays: tuple[MadeMove, ...]
    grading: str  # how the coach graded at the time
    edge: float | None = None  # the house edge in percent, once known
    bet_check: BetCheck | None = None  # with grading by the count
    count_check: CountCheck | None = None  # if the count was given after this round

    @classmethod
    def of(cls, round: Round, time: str, grading: str, bets: Bets | None = None) -> "Entry":
        """A round that was resolved, or given up in mid-round."""
        dealer = [card for n, card in enumerate(round.dealer.cards) if n != round.face_down]
        wager = wager_of(round) if grading == "count" else None
        return cls(
            0,
            deal_of(round),
            time,
            round.table.rules,
            round.bet,
            notation(round.shoe.on_table),
            tuple(str(hand) for hand in round.hands),
            notation(dealer),
            banner(round),
            -round.staked if round.in_progress else round.net,
            tuple(MadeMove(decision, move) for decision, move in decisions_made(round)),
            grading,
            bet_check=BetCheck.of(wager, bets) if wager and bets else None,
        )

    @property
    def graded(self) -> bool:
        return self.edge is not None and all(play.price for play in self.plays)

    @property
    def verdicts(self) -> dict[int, Verdict]:
        """For each play that is priced, by its place."""
        plays = enumerate(self.plays)
        return {n: grade(play.price, play.move, self.grading) for n, play in plays if play.price}

    @property
    def totals(self) -> "Totals":
        verdicts = self.verdicts.values()
        playing = [verdict for verdict in verdicts if not verdict.is_counting_error]
        bet, count = self.bet_check, self.count_check
        totals = Totals(
            1,
            self.net,
            len(verdicts),
            sum(not verdict.right for verdict in playing),
            self.bet * sum(verdict.cost or 0 for verdict in playing),
            index_errors=len(verdicts) - len(playing),
            bets_checked=int(bool(bet)),
            bet_errors=int(bool(bet and not bet.right)),
            counts_checked=int(bool(count)),
            count_errors=int(bool(count and not count.right)),
        )
        if self.edge is None or not self.graded:
            return totals
        cost = self.bet * sum(verdict.cost or 0 for verdict in verdicts)
        # A round that was given up owes nothing to luck.
        expected = -self.bet * self.edge / 100 - cost if self.ending else float(self.net)
        return totals._replace(graded=1, expected=expected, luck=float(self.net) - expected)

    def to_json(self) -> object:
        plays = [
            {**decision.to_json(), "move": move, "price": price and write_record(price)}
            for decision, move, price in self.plays
        ]
        rules, net = _rules_to_json(self.rules), plain(self.net)
        saved = self._asdict() | {"rules": rules, "net": net, "plays": plays}
        checks = {"bet_check": self.bet_check, "count_check": self.count_check}
        del saved["bet_check"], saved["count_check"]  # most rounds have neither
        return saved | {name: check._asdict() for name, check in checks.items() if check}

    @classmethod
    def from_json(cls, saved: JsonObject) -> "Entry":
        rules = saved.rules("rules")
        return cls(
            saved.whole("number", 1),
            saved.text("deal"),
            read_time(saved),
            rules,
            saved.whole("bet", MIN_BET, MAX_BET),
            _cards(saved.text("cards")),
            tuple(_cards(str(hand)) for hand in saved.items("hands")),
            _cards(saved.text("dealer")),
            _banner(saved),
            saved.chips("net"),
            tuple(_play(play, rules) for play in saved.children("plays")),
            saved.choice("grading", CHOICES["grading"]),
            saved.number("edge") if saved.has("edge") else None,
            read_record(BetCheck, saved.child("bet_check")) if saved.has("bet_check") else None,
            read_record(CountCheck, saved.child("count_check"))
            if saved.has("count_check")
            else None,
        )


def deal_of(round: Round) -> str:
    return deal_name(round.opening.seed, round.opening.dealt)


def deal_name(shoe_seed: int, dealt: int) -> str:
    return f"{shoe_seed}-{dealt}"


def _cards(text: str) -> str:
    return notation(parse_cards(text))


def _banner(saved: JsonObject) -> str:
    """Plain words only, which no spreadsheet can take for a formula."""
    if not re.fullmatch(r"([A-Z][A-Za-z0-9 .,!]*)?", saved.text("ending")):
        raise saved.wrong("ending", "the banner of a round")
    return saved.text("ending")


def _play(saved: JsonObject, rules: Rules) -> MadeMove:
    decision = Decision.from_json(saved, rules)
    price = read_price(saved.child("price"), decision) if saved.has("price") else None
    return MadeMove(decision, saved.choice("move", decision.legal), price)


class Totals(NamedTuple):
    rounds: int = 0
    won: Fraction = Fraction(0)
    decisions: int = 0  # those priced so far
    mistakes: int = 0  # in play; a counter's errors are below
    cost: float = 0.0  # of the mistakes, in chips
    graded: int = 0  # the rounds that `expected` and `luck` cover
    expected: float = 0.0
    luck: float = 0.0
    index_errors: int = 0
    bets_checked: int = 0
    bet_errors: int = 0
    counts_checked: int = 0
    count_errors: int = 0

    @property
    def counting_errors(self) -> int:
        return self.index_errors + self.bet_errors + self.count_errors

    @classmethod
    def of(cls, each: Iterable["Totals"]) -> "Totals":
        return cls._make(map(sum, zip(cls(), *each, strict=True)))

    @classmethod
    def from_json(cls, saved: JsonObject) -> "Totals":
        counting = cls._fields[cls._fields.index("index_errors") :]  # older saves have none
        return cls(
            saved.whole("rounds"),
            saved.chips("won"),
            saved.whole("decisions"),
            saved.whole("mistakes"),
            saved.number("cost"),
            saved.whole("graded"),
            saved.number("expected"),
            saved.number("luck"),
            *(saved.whole(name) if saved.has(name) else 0 for name in counting),
        )
