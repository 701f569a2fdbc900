"""Pricing and grading one decision."""

from random import Random

from blackjack.app.services.cache_by_rules import REMEMBERED
from blackjack.app.services.charts import Charts
from blackjack.coaching import coach
from blackjack.coaching.charts import chart_move
from blackjack.coaching.coach import Verdict
from blackjack.coaching.price import price
from blackjack.counting.count import hi_lo_of_shoe
from blackjack.odds.chart import Chart, preset_chart
from blackjack.play.decision import decision_at, unseen_counts
from blackjack.play.sitting import Sitting
from blackjack.rules import CASINO, Move, Rules
from tests.app.tab import Tab
from tests.helpers import sit

CHART = preset_chart(Rules())


def priced(decision):
    return price(decision, chart_move(CHART, decision))


def facing(cards, moves=""):
    return decision_at(sit(CASINO, cards, moves).round)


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


def test_only_the_latest_charts_are_remembered():
    known = Tab().app.visit.use(Charts)
    rules = [Rules(decks=n, payout="1:1", das=das) for n in range(1, 9) for das in (True, False)]
    for each in rules:
        known.keep(each, Chart(each, 1.0, CHART.cells).to_json())
    found = [known.get(each) is not None for each in rules]
    assert found == [False] * (len(rules) - REMEMBERED) + [True] * REMEMBERED
