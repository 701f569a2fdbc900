"""The coach, the history, the review and the count."""

import csv
import io
from random import Random

import pytest

from blackjack.app.services.cache_by_rules import REMEMBERED
from blackjack.app.services.charts import Charts
from blackjack.coaching import coach
from blackjack.coaching.charts import chart_move
from blackjack.coaching.coach import Verdict
from blackjack.coaching.entry import Entry
from blackjack.coaching.history import KEPT, History
from blackjack.coaching.price import Price, price
from blackjack.counting.count import hi_lo_of_shoe
from blackjack.features.review.summary import Review, costliest, csv_lines, outcome, running_chips
from blackjack.odds.chart import Chart, preset_chart
from blackjack.play.decision import decision_at, decisions_made, unseen_counts
from blackjack.play.sitting import Sitting
from blackjack.rules import CASINO, Move, Phase, Rules
from blackjack.saves.storage import MemoryStorage
from blackjack.saves.store import Store
from tests.app.tab import Tab
from tests.helpers import sit

CHART = preset_chart(Rules())


def priced(decision):
    return price(decision, chart_move(CHART, decision))


def facing(cards, moves=""):
    return decision_at(sit(CASINO, cards, moves).round)


def new_store():
    return Store(MemoryStorage(), pytest.fail)


def test_a_mistake_is_priced_in_chips():
    decision = facing("T 7 6 9")
    said = coach.comment(
        decision, Move.STAND, coach.grade(priced(decision), Move.STAND, "chart"), 10
    )
    assert said == "You stood on 16 against a 7. Hitting was better, by 0.68 chips on average."


def test_the_coach_is_told_nothing_of_the_hole_card():
    assert facing("TS 7H 6S 2D") == facing("TS 7H 6S AC")


def test_where_the_cards_overrule_the_chart_both_moves_are_right():
    # Ten and two against a four, where the dealer stands on soft 17: the classic exception.
    decision = decision_at(sit(CASINO.with_rules(Rules(soft17="stand")), "T 4 2 9").round)
    found = priced(decision)
    assert found.values[Move.HIT] > found.values[Move.STAND]
    assert coach.grade(found, Move.STAND, "chart") == Verdict(Move.STAND, True, 0)
    assert coach.grade(found, Move.HIT, "chart") == Verdict(Move.STAND, True, 0)
    assert not coach.grade(found, Move.STAND, "cards").right


def test_a_move_that_cannot_be_afforded_is_never_the_advice():
    sitting = Sitting(
        CASINO, 1, [sit(CASINO, c).round.shoe.on_table for c in ("9 T 9 A", "6 6 5 9")]
    )
    sitting.deal(500)
    sitting.deal(300)
    found = priced(decision_at(sitting.round))
    assert Move.DOUBLE not in found.values
    assert coach.advice(found, "cards") == coach.advice(found, "chart") == Move.HIT


def test_every_decision_of_a_deep_single_deck_is_priced():
    rng, sitting = Random(3), Sitting(CASINO.with_rules(Rules(decks=1, penetration=0.85)), 3)
    fewest = 52
    for _ in range(400):
        if decision := decision_at(sitting.round):
            fewest = min(fewest, sum(decision.unseen))
            if sum(decision.unseen) < 14:
                assert tuple(price(decision, decision.legal[0]).values) == decision.legal
            sitting.play(rng.choice(decision.legal))
        else:
            sitting.step() if sitting.round.in_progress else sitting.deal()
    assert fewest < 6


def test_the_count_takes_only_cards_that_were_shown():
    sitting = sit(CASINO, "5 6 4 K 2 T/T T A 9")

    def count():
        unseen = unseen_counts(sitting.round)
        return hi_lo_of_shoe(unseen), sum(unseen)

    assert count() == (3, 309)
    sitting.reset()
    assert count() == (3, 309)
    sitting.deal()  # a fresh shoe, and a natural that turns the hole card
    assert count() == (-3, 308)


def graded(cards, moves):
    entry = Entry.of(sit(CASINO, cards, moves).round, "2026-01-02 03:04:05", "chart")
    plays = tuple(play._replace(price=priced(play.decision)) for play in entry.plays)
    return entry._replace(plays=plays, edge=0.5)


def reviewed(store):
    review = Review(History(store))
    list(review.refresh())
    return review


def test_the_last_thousand_rounds_are_kept_with_totals_for_all_time():
    store, entry = new_store(), graded("T 7 6 T", "stand")
    history = History(store)
    for deal in range(1100):
        history.add(entry._replace(deal=str(deal)))
    review = reviewed(store)
    assert [line.number for line in review.lines] == list(range(101, 101 + KEPT))
    assert review.totals[:4] == (1100, -11_000, 1100, 1100)
    assert review.totals.expected == pytest.approx(1100 * (-0.05 - 0.68), abs=5)
    assert review.totals.luck + review.totals.expected == pytest.approx(-11_000)
    assert running_chips(review.lines)[-1][0] == pytest.approx(-10_000)


def test_the_costliest_mistakes_come_first():
    store = new_store()
    for n, (cards, moves) in enumerate(
        [("T 7 6 T", "stand"), ("T 6 T 9 T", "hit"), ("T 6 9 T", "stand")]
    ):
        History(store).add(graded(cards, moves)._replace(deal=str(n)))
    assert [mistake.number for mistake in costliest(reviewed(store).lines, 5)] == [2, 1]


def test_csv_opens_cleanly():
    store = new_store()
    History(store).add(graded("8S 6H 8D TH 2C 3C TS", "split stand stand"))
    text = "".join(csv_lines(reviewed(store).lines))
    assert text.startswith("\ufeffround,")
    [row] = csv.DictReader(io.StringIO(text[1:], newline=""))
    assert (row["your cards"], row["moves"]) == ("8S 2C / 8D 3C", "split stand stand")
    assert (row["time"], row["chips won"], row["mistakes"]) == ("2026-01-02 03:04:05", "20", "2")


def test_a_round_given_up_shows_no_hole_card_and_no_luck():
    round = sit(CASINO, "2S 7H 3S KD 4S", "hit").round
    assert round.phase is Phase.PLAYER
    [(decision, move)] = decisions_made(round)
    entry = Entry.of(round, "", "chart")._replace(edge=0.5)
    price = Price(dict.fromkeys(decision.legal, 0.0), move, 0.3)
    entry = entry._replace(plays=(entry.plays[0]._replace(price=price),))
    assert (entry.dealer, entry.net, entry.totals.luck) == ("7H", -10, 0)


@pytest.mark.parametrize(
    ("cards", "moves", "said"),
    [
        ("T A 6 5", "insure surrender", "16, surrendered"),
        ("A 9 K 7", "", "Blackjack against 16"),
        ("T T 9 A", "", "19 against Blackjack"),
        ("A 9 A 9 K 5", "split", "21, 16 against 18"),
        ("T 9 6 9", "", "16, given up"),
    ],
)
def test_a_round_in_a_few_words(cards, moves, said):
    assert outcome(Entry.of(sit(CASINO, cards, moves).round, "", "chart")) == said


def test_only_the_latest_charts_are_remembered():
    known = Tab().app.visit.use(Charts)
    rules = [Rules(decks=n, payout="1:1", das=das) for n in range(1, 9) for das in (True, False)]
    for each in rules:
        known.keep(each, Chart(each, 1.0, CHART.cells).to_json())
    found = [known.get(each) is not None for each in rules]
    assert found == [False] * (len(rules) - REMEMBERED) + [True] * REMEMBERED
