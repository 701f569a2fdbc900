"""The short report on the rounds since the last shuffle."""

from itertools import islice, takewhile
from typing import NamedTuple

from blackjack.coaching.drill_progress import name_of
from blackjack.coaching.entry import Entry, deal_of
from blackjack.coaching.history import History
from blackjack.coaching.totals import Totals
from blackjack.play.decision import Decision
from blackjack.play.link import rule_params
from blackjack.rules import Move, Phase, Round
from blackjack.rules.supply import is_spent

ROUNDS_PER_REPORT = 25  # where the cards are shuffled after every round


class FinalCount(NamedTuple):
    system: str  # its title
    running: float


class CostliestMistake(NamedTuple):
    decision: Decision
    move: Move
    cost: float  # in chips
    drill_link: dict[str, str]  # the parameters that open the drill on this mistake


class ShoeReport(NamedTuple):
    is_one_shoe: bool  # or else it covers `ROUNDS_PER_REPORT` rounds
    totals: Totals
    costliest: CostliestMistake | None
    final_count: FinalCount | None = None  # for a counter


def report_after(round: Round, history: History) -> ShoeReport | None:
    """The report, if this round is over and one is due."""
    if round.phase is not Phase.RESOLVED:
        return None
    if not (is_spent(round.table, round.shoe) or ran_out(round)):
        return None
    latest = filter(None, map(history.entry, range(history.count, 0, -1)))
    if is_one_shoe := round.opening.dealt > 0:
        entries = [*takewhile(lambda entry: entry.is_from_shoe(round.opening.seed), latest)]
    elif history.count % ROUNDS_PER_REPORT == 0:
        entries = [*islice(latest, ROUNDS_PER_REPORT)]
    else:
        return None
    if not entries or entries[0].deal != deal_of(round):
        return None  # the history has yet to get this round
    totals = Totals.of(entry.totals for entry in entries)
    return ShoeReport(is_one_shoe, totals, _costliest(entries))


def ran_out(round: Round) -> bool:
    """Whether the discards had to be shuffled in mid-round."""
    return round.shoe.seed != round.opening.seed


def _costliest(entries: list[Entry]) -> CostliestMistake | None:
    worst = max((mistake for entry in entries for mistake in entry.mistakes), default=None)
    if worst is None:
        return None
    entry = next(entry for entry in entries if entry.number == worst.number)
    play = entry.plays[worst.place]
    name = name_of(play.decision, by_cards_left=entry.move_overruling_chart(play) is not None)
    link = {"page": "drill", "kind": "mistakes", "first": name} | rule_params(entry.rules)
    return CostliestMistake(play.decision, play.move, worst.cost, link)
