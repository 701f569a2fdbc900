"""The Review panel, with the worker's jobs."""

import csv
import io
from random import Random
from urllib.parse import urlencode

import pytest

from blackjack.app.actions import Focused, StorageChanged
from blackjack.app.leading_tab import HANDOVER_SECONDS
from blackjack.coaching import price
from blackjack.features.review.panel import ExportCsv, OpenRound, TurnPage
from blackjack.odds import Situation, move_values
from blackjack.odds.chart import preset_chart
from blackjack.rules import Rules
from blackjack.widgets.rules_form import SetRule
from tests.app.tab import Tab

TWO_SPOTS = "table=casino&spots=2&others=1&bet=10,100&cards=T,T,T,7,9,6,T,T"


def review(tab):
    return tab.open("review").finish_jobs().panels["review"]


def exported(tab):
    [text] = tab.open("review").do(ExportCsv()).finish_jobs().browser.downloads.values()
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def test_a_round_is_listed_and_opens_move_by_move():
    tab = Tab("table=casino&bet=25&cards=T,7,6,T").press("deal stand")
    view = review(tab.open("review").do(OpenRound(1)))
    assert (
        [row.number for row in view.rounds] == [row.number for row in view.summary.mistakes] == [1]
    )
    [move] = view.opened.moves
    assert (move.right, move.hand_link["hand"]) == (False, "TS,6S")
    totals = view.summary.totals
    assert (totals.cost, totals.expected, totals.luck) == pytest.approx(
        (1.7, -1.8, -23.2), abs=0.05
    )


def two_spots_stood():
    """The first spot loses 10 by standing on 16, and the second wins 100 with 20."""
    return Tab(TWO_SPOTS).press("deal stand stand").finish_jobs()


def test_cost_expectation_and_luck_add_up_over_the_spots_each_at_its_own_bet():
    tab = two_spots_stood()
    unseen = (24, 24, 24, 24, 24, 23, 23, 24, 23, 92)
    values = move_values(Situation(Rules(), (10, 6), 7, unseen))
    cost = 10 * (values["hit"] - values["stand"])
    expected = -110 * preset_chart(Rules()).house_edge_percent / 100 - cost
    totals = review(tab).summary.totals
    assert (totals.rounds, totals.decisions, totals.won) == (1, 2, 90)
    assert (totals.cost, totals.expected, totals.luck) == pytest.approx(
        (cost, expected, 90 - expected)
    )


def test_the_csv_gives_each_spots_bet_cards_and_moves():
    [row] = exported(two_spots_stood())
    assert (row["bet"], row["bet on each spot"], row["other players"]) == ("110", "10 | 100", "1")
    ranks = [[card[0] for card in spot.split()] for spot in row["your cards"].split(" | ")]
    assert (ranks, row["moves"]) == ([["T", "6"], ["T", "T"]], "stand | stand")


def test_a_round_that_was_sat_out_is_kept_but_adds_no_chips_and_no_luck():
    tab = Tab("table=casino&others=1&cards=T,7,9,T/T,T,7,9,T,T").press("sit-out deal stand")
    view = review(tab.open("review").do(OpenRound(1)))
    totals = view.summary.totals
    assert (totals.sat_out, totals.rounds, totals.graded, totals.won) == (1, 1, 1, 10)
    assert (view.summary.ungraded, view.opened.link) == (0, None)
    assert [(row["round"], row["bet"], row["chips won"]) for row in exported(tab)] == [
        ("1", "0", "0"),
        ("2", "10", "10"),
    ]


def test_a_round_sat_out_and_reset_while_the_dealer_draws_is_kept_once_over_a_reload():
    tab = Tab("table=casino&others=5&pace=500").press("sit-out")
    assert tab.table.in_progress
    totals = review(tab.press("reset").reloaded()).summary.totals
    assert (totals.sat_out, totals.rounds, totals.won) == (1, 0, 0)


def test_the_opened_round_is_still_open_after_a_look_at_the_calculator():
    tab = Tab("table=casino&cards=T,7,6,T").press("deal stand").open("review").do(OpenRound(1))
    opened = review(tab).opened
    assert tab.go(urlencode(opened.moves[0].hand_link)).back().panels["review"].opened == opened


@pytest.mark.parametrize(
    ("query", "rounds"),
    [
        ("decks=2&surrender=0&grading=cards&seed=2", 9),
        ("spots=3&others=2&bet=5,10,15&seed=2", 2),
        ("chips=15&cards=6,6,5,9", 1),
    ],
)
def test_play_again_gives_the_same_decisions_and_verdicts(query, rounds):
    tab = Tab(f"table=casino&{query}").play_rounds(rounds).open("review").do(OpenRound(rounds))
    again = Tab(urlencode(review(tab).opened.link)).play_rounds(1).finish_jobs()
    assert again.table.made == tab.table.made != ()
    assert again.controls.verdicts == tab.controls.verdicts
    assert again.table.bankroll == tab.table.bankroll


def test_rounds_on_earlier_rules_are_graded_and_the_csv_waits_for_it():
    rules = "decks=1&soft17=stand&max-hands=1&surrender=0"
    tab = Tab(f"table=casino&coach=off&seed=1&{rules}").play_rounds(10).open("rules")
    rows = exported(tab.do(SetRule("rules-form", "preset", "Downtown")))
    assert [bool(row["chips expected"]) for row in rows] == [True] * 10
    assert [row.number for row in tab.do(TurnPage(older=True)).panels["review"].rounds] == [2, 1]


def test_the_csv_comes_after_a_turn_to_another_panel():
    tab = Tab("table=casino&coach=off&cards=T,6,T,9").play_rounds(1).open("review")
    assert not tab.do(ExportCsv()).open("rules").browser.downloads
    assert tab.finish_jobs().browser.downloads


def test_a_round_that_cannot_be_priced_holds_up_no_other(monkeypatch):
    real = price.price
    monkeypatch.setattr(
        price, "price", lambda d, basic: 1 / 0 if d.up.value == 9 else real(d, basic)
    )
    tab = Tab("table=casino&coach=off&cards=T,7,T,T/T,9,T,T/T,8,T,T").play_rounds(3)
    assert review(tab).summary.ungraded == 1
    assert not tab.panels["coach"].failed


@pytest.mark.parametrize(
    "spare", [0, 1500, *(pytest.param(n, marks=pytest.mark.slow) for n in (400, 3000, 6000))]
)
@pytest.mark.parametrize("seconds_in_use", [0, HANDOVER_SECONDS])
def test_with_full_storage_each_of_two_tabs_agrees_with_its_own_record(spare, seconds_in_use):
    rng, first = Random(spare), Tab("table=casino&coach=off").play_rounds(3)
    tabs = [first.open("review"), first.reloaded(seed=2).open("review")]
    first.storage.fill()
    first.storage.room += spare
    for turn in range(8):
        if turn == 6:
            first.storage.room = 10**9
        playing, idle = rng.sample(tabs, 2)
        idle.browser.lead_changed(False)
        playing.do(StorageChanged(), Focused()).wait(seconds_in_use)
        if playing.table.in_progress:  # the storage took only the start of the other tab's round
            playing.press("reset").answer(True)
        playing.play_rounds(rng.randint(1, 2))
        for tab in (playing, idle):
            totals = tab.do(StorageChanged()).panels["review"].summary.totals
            staked = tab.table.bet if tab.table.in_progress else 0
            assert totals.rounds == tab.table.record.rounds, (turn, tab is playing)
            assert 1000 + totals.won == tab.table.bankroll + staked
