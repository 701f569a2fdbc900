"""The history, what it adds up to, and its CSV."""

import csv
import io
import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.coaching.charts import chart_move
from blackjack.coaching.entry import Entry
from blackjack.coaching.history import KEPT, History
from blackjack.coaching.price import price
from blackjack.features.review import wording
from blackjack.features.review.export import csv_lines, replay_params
from blackjack.features.review.ledger import Ledger, costliest, running_chips
from blackjack.formats.json_reader import JsonObject
from blackjack.odds.chart import preset_chart
from blackjack.play.remarks import banner
from blackjack.play.sitting import Sitting
from blackjack.rules import CASINO, Phase, Rules
from blackjack.saves.storage import MemoryStorage
from blackjack.saves.store import Store
from tests.helpers import DATA, sit

CHART = preset_chart(Rules())
TIME = "2026-01-02 03:04:05"


def graded(cards, moves):
    entry = Entry.of(sit(CASINO, cards, moves).round, TIME, "chart")
    plays = [
        p._replace(price=price(p.decision, chart_move(CHART, p.decision))) for p in entry.plays
    ]
    return entry._replace(plays=tuple(plays), edge=0.5)


def ledger_of(entries=(), saves=None):
    storage = MemoryStorage()
    storage.texts = {name: json.dumps(save) for name, save in (saves or {}).items()}
    history = History(Store(storage, pytest.fail))
    for deal, entry in enumerate(entries):
        history.add(entry._replace(deal=str(deal)))
    ledger = Ledger(history)
    list(ledger.refresh())
    return ledger


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def test_the_last_thousand_rounds_are_kept_with_totals_for_all_time():
    ledger = ledger_of([graded("T 7 6 T", "stand")] * 1100)
    totals = ledger.totals
    assert [kept.entry.number for kept in ledger.kept_rounds] == list(range(101, 101 + KEPT))
    assert (totals.rounds, totals.won, totals.mistakes) == (1100, -11_000, 1100)
    assert totals.expected == pytest.approx(1100 * (-0.05 - 0.68), abs=5)
    assert totals.luck + totals.expected == pytest.approx(-11_000)
    assert running_chips(ledger.kept_rounds)[-1][0] == pytest.approx(-10_000)


def test_the_costliest_mistakes_come_first():
    rounds = [("T 7 6 T", "stand"), ("T 6 T 9 T", "hit"), ("T 6 9 T", "stand")]
    ledger = ledger_of(graded(cards, moves) for cards, moves in rounds)
    assert [mistake.number for mistake in costliest(ledger.kept_rounds, 5)] == [2, 1]


def test_csv_opens_cleanly():
    ledger = ledger_of([graded("8S 6H 8D TH 2C 3C TS", "split stand stand")])
    text = "".join(csv_lines(ledger.kept_rounds))
    assert text.startswith("\ufeffround,")
    [row] = rows_of(text)
    assert (row["your cards"], row["moves"]) == ("8S 2C / 8D 3C", "split stand stand")
    assert (row["time"], row["chips won"], row["mistakes"]) == (TIME, "20", "2")


def test_a_round_given_up_shows_no_hole_card_and_no_luck():
    entry = graded("2S 7H 3S KD 4S", "hit")
    assert (entry.given_up, len(entry.dealer), entry.net, entry.totals.luck) == (True, 1, -10, 0)


@pytest.mark.parametrize(
    ("cards", "moves", "said"),
    [
        ("T A 6 5", "insure surrender", "16, surrendered"),
        ("A 9 K 7", "", "Blackjack against 16"),
        ("T T 9 A", "", "19 against Blackjack"),
        ("A 9 A 9 K 5", "split", "soft 21, soft 16 against 18"),
        ("T 9 6 9", "", "16, given up"),
    ],
)
def test_a_round_in_a_few_words(cards, moves, said):
    assert wording.outcome(Entry.of(sit(CASINO, cards, moves).round, "", "chart")) == said


@settings(max_examples=15, deadline=None)
@given(st.integers(0, 10**6), st.integers(1, 3), st.integers(0, 3), st.booleans())
def test_any_round_is_saved_whole_and_gives_back_the_tables_result(seed, spots, others, hole_card):
    rules = Rules(decks=1, hole_card=hole_card, surrender=hole_card, early_surrender="not-ace")
    rng, sitting = Random(seed), Sitting(CASINO.with_rules(rules), seed)
    sitting.seat([5, 10, 15][:spots], others)
    for _ in range(8):
        sitting.deal()
        while (round := sitting.round).in_progress:
            is_mine = round.phase is Phase.PLAYER
            sitting.play(rng.choice(round.legal_moves)) if is_mine else sitting.step()
        entry = Entry.of(round, TIME, "chart")._replace(number=1)
        assert Entry.from_json(JsonObject(json.loads(json.dumps(entry.to_json())))) == entry
        assert (entry.net, wording.result(entry)) == (round.net, banner(round))


def test_format_2_opens_whole_and_exports_what_it_did_then():
    fixture = json.loads((DATA / "history-format-2.json").read_bytes())
    now = rows_of("".join(csv_lines(ledger_of(saves=fixture["saves"]).kept_rounds)))
    then = rows_of(fixture["csv"])
    assert len(then) == 22
    for old, new in zip(then, now, strict=True):
        assert int(new["mistakes"]) <= int(old.pop("mistakes"))  # one that cost nothing is none now
        assert old.items() <= new.items()


def test_an_older_round_is_played_again_without_the_double_that_it_could_not_afford():
    sitting = Sitting(CASINO, 1, [sit(CASINO, "6 6 5 9").round.shoe.on_table], chips=15)
    sitting.deal()
    sitting.play(sitting.round.legal_moves[0])
    entry = Entry.of(sitting.round, TIME, "chart")._replace(chips=None, discards=None)
    assert replay_params(entry)["chips"] == "10"
