from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.app.services.shared_jobs import Retry
from blackjack.coaching.hand_link import decision_params
from blackjack.features.hand.panel import (
    ChooseField,
    ClearCards,
    Drawer,
    ShareHand,
    ToggleDrawer,
    ToggleSplit,
    TypeCards,
)
from blackjack.features.hand.question import Entry, Field
from blackjack.odds import Situation, hand_odds
from blackjack.play.decision import decision_at
from blackjack.rules import CASINO, Move, Rules
from blackjack.rules.cards import RANKS
from blackjack.widgets.card_picker import PickRank, UndoPick
from blackjack.widgets.rules_form import SetRule
from tests.app.tab import Tab
from tests.helpers import play

ONE_DECK = "preset=single-deck-6-5"  # whose chart is ready-made


def view(tab):
    return tab.panels["hand"]


def tap(tab, ranks):
    return tab.do(*map(PickRank, ranks))


def answer(tab):
    return view(tab.finish_jobs()).answer


def values(tab):
    return {bar.move: bar.value for bar in answer(tab).bars}


def ranks(tab):
    question = view(tab).question
    return "".join(card.rank for card in question.cards), question.up and question.up.rank


# Asking


def test_taps_give_two_cards_then_the_dealers_and_then_hits():
    tab = tap(Tab("page=hand"), "44K")
    assert answer(tab).best is Move.HIT
    assert ranks(tap(tab, "8")) == ("448", "K")
    assert answer(tab).best is Move.STAND


def test_the_answer_is_the_engines():
    odds = hand_odds(Situation(Rules(), (9, 9), 8))
    given = answer(tap(Tab("page=hand"), "998"))
    assert {bar.move: bar.value for bar in given.bars} == odds.values
    assert {bar.move: bar.chances for bar in given.bars if bar.chances} == odds.chances
    assert given.dealer == odds.dealer


def test_an_answer_is_never_shown_for_another_hand():
    tab = Tab("hand=T,2&up=9").finish_jobs()
    assert view(tap(tab, "7")).answer is None
    assert answer(tab).best is Move.STAND


def test_the_dealers_card_can_come_first_and_can_be_replaced():
    tab = Tab("page=hand").do(ChooseField(Field.UP))
    assert ranks(tap(tab, "6T23")) == ("T23", "6")
    assert ranks(tap(tab.do(ChooseField(Field.UP)), "A")) == ("T23", "A")


def test_undo_takes_back_each_change_in_turn():
    tab = tap(Tab("page=hand"), "T69").do(ToggleSplit(), ClearCards())
    assert view(tab).entry == Entry()
    assert view(tab.do(UndoPick())).question.hands == 2
    assert view(tab.do(UndoPick())).question.hands == 1
    assert ranks(tap(tab.do(UndoPick()), "5")) == ("T6", "5")


def test_undo_removes_the_cards_of_a_link():
    tab = Tab("hand=4,4,8&up=T")
    steps = [ranks(tab.do(UndoPick())) for _ in range(4)]
    assert steps == [("44", "T"), ("44", None), ("4", None), ("", None)]
    assert not view(tab).may_undo


@pytest.mark.parametrize("typed", ["10 6", "T6", "10♥ 6♠", "ten, six", "k-6", "Qd+6c", " 10,6 "])
def test_cards_may_be_typed_in_any_form(typed):
    tab = Tab("page=hand").do(TypeCards(Field.HAND, typed), TypeCards(Field.UP, "ace"))
    assert view(tab).question.situation.hand == (10, 6)
    assert view(tab).question.situation.up == 1
    assert view(tab).entry.hand == typed


def test_a_split_hand_cannot_surrender():
    tab = Tab("hand=T,6&up=T")
    assert answer(tab).best is Move.SURRENDER
    assert Move.SURRENDER not in values(tab.do(ToggleSplit()))


def test_cards_seen_are_tapped_or_typed_and_change_the_answer():
    tapped = tap(Tab(f"hand=T,6&up=T&{ONE_DECK}").do(ToggleDrawer(Drawer.SEEN)), "5545")
    typed = Tab(f"hand=T,6&up=T&{ONE_DECK}").do(TypeCards(Field.SEEN, "4 3x5"))
    assert view(tapped).question.situation.unseen == (4, 4, 4, 3, 1, 3, 4, 4, 4, 14)
    assert values(tapped) == values(typed)
    assert (answer(typed).best, answer(typed).chart_move) == (Move.STAND, Move.HIT)


def test_the_rules_start_as_casinos_and_leave_those_alone():
    tab = Tab("table=casino").open("rules").do(SetRule("rules-form", "preset", "Downtown"))
    assert view(tab.go("page=hand")).question.rules.decks == 2
    assert view(tab.do(SetRule("hand-rules", "decks", "8"))).question.rules.decks == 8
    assert tab.go("table=casino").table.table.rules.decks == 2


# Answering


def test_cards_that_overrule_the_chart_are_pointed_out():
    given = answer(Tab("hand=4,4,8&up=T"))
    assert (given.best, given.chart_move, given.runner_up) == (Move.STAND, Move.HIT, Move.HIT)


def test_a_clear_case_has_a_rule_and_a_reason_and_no_caveat():
    given = answer(Tab("hand=6,5&up=6"))
    assert (given.best, given.chart_move, given.runner_up) == (Move.DOUBLE, None, None)
    assert "double" in given.rule
    assert given.why
    assert given.insurance is None


@pytest.mark.parametrize(
    ("query", "value", "is_even_money"),
    [
        ("hand=T,6", (31 - 70 / 2) / 101, False),
        ("hand=T,A", (31 - 70 / 2) / 101, True),
        ("hand=9,7&seen=8x2,8x3", (32 - 53 / 2) / 85, False),
    ],
)
def test_insurance_is_priced_against_an_ace(query, value, is_even_money):
    insurance = answer(Tab(f"{query}&up=A&preset=downtown")).insurance
    assert (insurance.value, insurance.is_even_money) == (pytest.approx(value), is_even_money)


@pytest.mark.parametrize("query", ["hand=A,K", "hand=7,7,7", "hand=A,5&hands=2"])
def test_a_hand_with_no_choice_can_only_stand(query):
    given = answer(Tab(f"{query}&up=6"))
    assert [bar.move for bar in given.bars] == [Move.STAND]
    assert not given.rule


def test_an_ace_and_a_ten_after_a_split_are_not_called_blackjack():
    assert "Blackjack" in answer(Tab("hand=A,K&up=6")).hand
    assert "Blackjack" not in answer(Tab("hand=A,K&up=6&hands=2")).hand


def test_a_split_from_a_nearly_empty_shoe_is_marked_as_an_estimate():
    seen = "4xA,3x2,3x3,3x4,3x5,4x6,3x7,8,3x9,12xT"
    bars = answer(Tab(f"hand=8,8&up=T&{ONE_DECK}&seen={seen}")).bars
    assert [bar.move for bar in bars if bar.is_estimate] == [Move.SPLIT]


def test_the_odds_do_not_wait_for_the_chart_of_new_rules():
    tab = Tab("hand=T,9&up=6&decks=5")
    tab.workers[0].answer()
    assert view(tab).answer.best is Move.STAND
    assert (view(tab).answer.rule, view(tab).chart_work.progress) == ("", 0)


def test_a_failed_worker_can_be_started_again():
    tab = Tab("hand=T,9&up=6")
    tab.workers[0].answer(fail=True)
    assert view(tab).odds_work.action == Retry()
    assert answer(tab.do(Retry())).best is Move.STAND


@pytest.mark.parametrize(
    ("query", "field", "cause"),
    [
        ("hand=A,A,A,A,A&decks=1", Field.HAND, "5 aces"),
        ("hand=A,A,A,A&up=A&decks=1", Field.UP, "5 aces"),
        ("hand=T,9,5&up=6", Field.HAND, "bust with 24"),
        ("hand=T,Z&up=6", Field.HAND, '"Z" is not a card'),
        ("hand=16&up=6", Field.HAND, '"16" is a total'),
        ("hand=Soft+18&up=6", Field.HAND, '"Soft 18" is a total'),
        ("hand=T,6&up=6,7", Field.UP, "one card"),
        ("hand=T,6&up=6&seen=96xT", Field.SEEN, "97 ten-valued cards"),
        ("hand=T,6&up=6&seen=lots", Field.SEEN, '"lots" is not a card'),
        ("hand=T,6&up=6&hands=2&max-hands=1", Field.HAND, "allow none"),
        ("hand=A,2,3&up=6&hands=2", Field.HAND, "split ace"),
        (f"hand={'A' * 3001}", Field.HAND, "at most 3,000"),
        ("hand=9,9&up=A&decks=1&seen=3xA,4x2345678,2x9", Field.HAND, "Blackjack"),
        ("hand=9,9&up=A&decks=1&seen=3xA,4x2345678,2x9,16xT", Field.SEEN, "no hole card"),
    ],
    ids=lambda given: given[:40],
)
def test_bad_input_is_named_at_its_field_and_survives_a_reload(query, field, cause):
    tab = Tab(query)
    assert list(view(tab).question.problems) == [field]
    assert cause in view(tab).question.problems[field]
    assert answer(tab) is None
    assert list(view(tab.reloaded()).question.problems) == [field]


def test_a_bust_hand_takes_no_more_cards_until_one_is_undone():
    tab = tap(Tab("page=hand"), "T96552")
    assert ranks(tab) == ("T95", "6")
    assert answer(tab.do(UndoPick())).best is Move.STAND


# Links


ACTIONS = st.one_of(
    st.sampled_from(RANKS).map(PickRank),
    st.sampled_from([UndoPick(), ToggleSplit(), ToggleDrawer(Drawer.SEEN), ChooseField(Field.UP)]),
    st.builds(TypeCards, st.sampled_from(Field), st.text("AT158x ,♥?", max_size=5)),
    st.sampled_from("18").map(lambda decks: SetRule("hand-rules", "decks", decks)),
)


@settings(max_examples=40)
@given(st.lists(ACTIONS, min_size=3, max_size=10))
def test_the_address_always_holds_the_whole_question(actions):
    tab = Tab("page=hand").do(*actions)
    here, there = (view(each).question for each in (tab, Tab(urlencode(tab.address))))
    assert (there.situation, there.rules, there.seen) == (here.situation, here.rules, here.seen)
    assert there.problems.keys() == here.problems.keys()


def test_copy_link_gives_the_question():
    tab = tap(Tab("page=hand&soft17=stand"), "A79").do(ShareHand())
    assert values(Tab(tab.browser.clipboard)) == values(tab)


def test_a_decision_at_the_table_opens_with_what_was_seen_and_back_returns():
    decision = decision_at(play(CASINO, "8 6 8 T 3", "split"))
    tab = Tab("table=casino").go(urlencode(decision_params(decision)))
    assert view(tab).question.situation == Situation(Rules(), (8, 3), 6, decision.unseen, hands=2)
    assert tap(tab, "2").back().view.place.table == "casino"
    assert tab.view.place.shows == "play"


@pytest.mark.parametrize(
    ("query", "moves"),
    [
        ("hand=T,6&up=T&decks=1&seen=4x5,9xT", ""),
        ("hand=9,9&up=A&decks=1&seen=3xA,4x2345678,9", "decline"),  # one card is no Blackjack
        ("hand=KS,KS&up=KS&decks=1", ""),
        ("hand=4,4,8&up=T&hole-card=0", "hit"),
        ("hand=A,T,5&up=9", "hit"),
        ("hand=8,3,2&up=6&hands=2&seen=8,5", "split hit"),
    ],
)
def test_play_this_hand_deals_the_same_situation_as_practice(query, moves):
    asked = view(Tab(query))
    tab = Tab(urlencode(asked.practice)).press(f"deal {moves}")
    assert (tab.view.place.practice, tab.notice) == (True, "")
    dealt, situation = tab.table.decision, asked.question.situation
    assert sorted(dealt.hand.values) == sorted(situation.hand)
    assert (dealt.up.value, dealt.hands) == (situation.up, situation.hands)
    assert (dealt.rules, dealt.unseen) == (situation.rules, situation.unseen)
