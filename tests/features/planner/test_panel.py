import json
from dataclasses import replace
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.app.actions import SavesReplaced
from blackjack.app.services import counting_jobs
from blackjack.coaching.plan import PLAN, OwnPlan
from blackjack.counting import Bets, plan
from blackjack.counting.counting_odds import preset_counting_odds
from blackjack.features.planner.panel import (
    ChooseWay,
    Edit,
    FinishEdit,
    KeepPlan,
    OpenOwnPlan,
    SharePlan,
    SitOut,
    Suggest,
    UseTableRules,
)
from blackjack.features.planner.view import count_row
from blackjack.odds import strategy
from blackjack.odds.chart import preset_chart
from blackjack.rules import PRESETS, Rules
from blackjack.widgets.rules_form import SetRule
from tests.app.tab import Tab
from tests.helpers import DATA

COUNT = ChooseWay("counting")
DOWNTOWN = SetRule("plan-rules", "preset", "Downtown")
FRIENDS_LINK = "page=plan&bets=0,-4:10,8:90&decks=2&surrender=0"


def shown(tab):
    return tab.panels["plan"]


def saved(tab):
    return tab.app.visit.store.get(PLAN)


def typing(field, text):
    return [Edit(field, text[:length]) for length in range(len(text) + 1)]


def test_the_hours_figures_show_at_once_and_the_trips_follow():
    tab = Tab("page=plan&bets=50&bankroll=120&hours=0.1")
    assert shown(tab).plan.win_per_hour == pytest.approx(-27.7, abs=0.2)
    assert (shown(tab).trips, shown(tab).work.progress) == (None, 0)
    while not shown(tab).trips:
        tab.workers[0].answer()
    assert shown(tab).trips_are_rough
    view = shown(tab.finish_jobs())
    assert (view.trips_are_rough, view.work, view.trips.flat) == (False, None, None)
    assert view.trips.own == plan(Rules(), 50, bankroll=120, hours=0.1).trips


def test_a_progression_is_set_beside_flat_betting():
    tab = Tab("page=plan&betting=martingale&hours=0.1&rounds-per-hour=30").finish_jobs()
    own, flat = shown(tab).trips
    assert (shown(tab).way, shown(tab).plan.inputs.limits) == ("martingale", (25, 500))
    assert own.average_bet > flat.average_bet == 25


def test_a_change_takes_the_old_trips_away():
    tab = Tab("page=plan&bets=10").finish_jobs()
    assert shown(tab).trips
    assert shown(tab.do(Edit("hours", "5"))).trips is None


def test_edits_and_rules_are_remembered():
    tab = Tab("page=plan").do(Edit("hours", "2,5"), Edit("bankroll", "2,000"), DOWNTOWN)
    assert shown(tab).fields["bankroll"] == "2,000"
    assert saved(tab) == OwnPlan(hours=2.5, bankroll=2000, rules=PRESETS["Downtown"])
    for again in (tab.reloaded(), Tab("page=plan", tab.storage)):
        assert (shown(again).plan, shown(again).from_link) == (shown(tab).plan, False)


def test_the_rules_can_follow_the_table_again():
    tab = Tab("page=plan").do(DOWNTOWN)
    assert shown(tab).has_own_rules
    assert not shown(tab.do(UseTableRules())).has_own_rules
    assert saved(tab) == OwnPlan()


def test_a_copied_link_holds_the_whole_plan():
    edits = ChooseWay("paroli"), Edit("min_bet", "5"), Edit("max_bet", "80"), DOWNTOWN
    tab = Tab("page=plan").do(*edits, SharePlan())
    assert shown(Tab(tab.browser.clipboard)).plan == shown(tab).plan


def test_a_link_takes_no_system_and_no_limits_from_ones_own_plan():
    mine = Tab("page=plan").do(ChooseWay("martingale"), Edit("min_bet", "5"))
    inputs = shown(Tab("page=plan&bets=50", mine.storage)).plan.inputs
    assert (inputs.betting, inputs.limits) == ("flat", (50, 50))


@pytest.mark.parametrize(
    ("query", "cause"),
    [("hours=x", "hours must be"), ("betting=paroli", "paroli starts from one flat bet")],
)
def test_a_bad_part_of_a_link_is_named_and_the_rest_is_shown(query, cause):
    tab = Tab(f"{FRIENDS_LINK}&{query}")
    assert cause in tab.notice
    assert shown(tab).rows == range(-5, 9)
    assert shown(tab).plan == plan(PRESETS["Downtown"], "0,-4:10,8:90", bankroll=1000)


def test_a_friends_plan_is_saved_only_when_it_is_kept():
    mine = Tab("page=plan").do(COUNT, Edit("3", "77"))
    tab = Tab(FRIENDS_LINK, mine.storage).do(Edit("8", "95")).reloaded()
    assert shown(tab).from_link
    assert saved(tab) == saved(mine)
    assert not shown(tab.do(KeepPlan())).from_link
    assert (str(saved(tab).bets), saved(tab).rules) == ("0,-4:10,8:95", PRESETS["Downtown"])


def test_ones_own_plan_is_one_press_away_from_a_friends():
    mine = Tab("page=plan").do(Edit("flat_bet", "77"))
    tab = Tab(FRIENDS_LINK, mine.storage).do(OpenOwnPlan())
    assert shown(tab).plan == shown(tab.reloaded()).plan == shown(mine).plan


def test_sitting_out_and_back_in_restores_the_bets_even_after_a_reload():
    tab = Tab("page=plan").do(COUNT, Edit("1", "15"), Edit("-2", "5"))
    before = saved(tab)
    assert str(saved(tab.do(SitOut(True))).bets) == "0,1:15,2:20,3:40,4:80"
    assert saved(tab.reloaded().do(SitOut(False))) == before


@pytest.mark.parametrize(
    ("way", "field", "text", "message"),
    [
        ("flat", "flat_bet", "1500", "A bet of 1,500 is more than the bankroll of 1,000."),
        ("flat", "hours", "100001", "Hours must be a number from 0.1 to 100,000"),
        ("flat", "rounds_per_hour", "1500", "Rounds per hour must be"),
        ("flat", "min_bet", "1500", "A bet of 1,500 is more than the bankroll"),
        ("counting", "4", "1500", "A bet of 1,500 is more than the bankroll"),
        ("counting", "2", "15x", "A bet must be a whole number from 0"),
    ],
)
def test_a_refused_value_is_named_and_no_part_of_it_is_kept(way, field, text, message):
    tab = Tab("page=plan").do(ChooseWay(way))
    before = saved(tab), tab.address
    tab.do(*typing(field, text), FinishEdit())
    assert message in " ".join(shown(tab).faults.values())
    assert (saved(tab), tab.address) == before
    assert shown(tab).plan is None


def test_a_bet_that_was_too_large_is_kept_once_the_bankroll_covers_it():
    tab = Tab("page=plan").do(*typing("flat_bet", "1500"), *typing("bankroll", "9000"))
    assert saved(tab) == OwnPlan(flat_bet=1500, bankroll=9000)


def test_a_fault_in_a_hidden_field_does_not_hide_the_answer():
    assert shown(Tab("page=plan").do(Edit("flat_bet", ""), COUNT)).plan


def test_a_counters_rows_give_each_counts_share_and_edge():
    view = shown(Tab("page=plan").do(COUNT))
    assert count_row(view.plan, 0, view.rows) == pytest.approx((0.266, -0.28), abs=0.005)
    assert sum(count_row(view.plan, row, view.rows).share for row in view.rows) == pytest.approx(1)


def test_a_suggestion_keeps_within_the_limits():
    tab = Tab("page=plan").do(COUNT, Edit("bankroll", "20000"), Edit("max_bet", "200"), Suggest())
    assert str(saved(tab).bets) == "10,1:30,2:70,3:120,4:170,5:200"


def test_bets_stay_when_no_suggestion_wins():
    tab = Tab("page=plan").do(COUNT, Edit("4", "120"))
    before = saved(tab)
    assert "no safe bets win" in shown(tab.do(Suggest())).suggestion
    assert saved(tab) == before


TEXTS = st.sampled_from(["", "0", "1", "7", "0.1", "999999", "100000", "nan"])
FIELDS = "flat_bet bankroll hours rounds_per_hour min_bet max_bet -2 0 6".split()
ACTIONS = st.one_of(
    st.builds(Edit, st.sampled_from(FIELDS), TEXTS),
    st.builds(ChooseWay, st.sampled_from(["flat", "martingale", "counting"])),
    st.builds(SitOut, st.booleans()),
    st.builds(Suggest),
    st.sampled_from(["0", "0.85"]).map(lambda text: SetRule("plan-rules", "penetration", text)),
)


@settings(max_examples=15)
@given(st.lists(ACTIONS, min_size=4, max_size=10))
def test_whatever_is_done_the_address_and_the_save_give_the_same_plan(actions):
    tab = Tab("page=plan").do(COUNT, *actions)
    assert bool(shown(tab).plan) != bool(shown(tab).faults)
    again = shown(tab.reloaded())
    assert again.plan
    assert not again.from_link
    if shown(tab).plan:
        assert shown(Tab(urlencode(tab.address))).plan == again.plan == shown(tab).plan


@pytest.fixture
def quick_odds(monkeypatch):
    """Any rules get the default rules' chart and odds. Gives the rules of each odds job."""
    asked = []

    def chart_steps(rules):
        yield 0.5
        return replace(preset_chart(Rules()), rules=rules)

    def odds_steps(rules):
        asked.append(rules)
        yield 0.5
        return replace(preset_counting_odds(Rules()), rules=rules)

    monkeypatch.setattr(strategy, "chart_steps", chart_steps)
    monkeypatch.setattr(counting_jobs, "counting_odds_steps", odds_steps)
    return asked


def test_a_flat_bettor_waits_for_the_chart_alone(quick_odds):
    tab = Tab("page=plan&decks=5&bets=10")
    assert shown(tab).plan is None
    assert shown(tab.finish_jobs()).trips
    assert not quick_odds


def test_a_counters_odds_can_be_cancelled_and_are_worked_out_once(quick_odds):
    query = "page=plan&decks=5&bets=10,2:20&hours=0.1&rounds-per-hour=10"
    tab = Tab(query)
    assert shown(tab.do(shown(tab).work.action).finish_jobs()).work.progress is None
    assert shown(tab.do(shown(tab).work.action).finish_jobs()).trips
    assert shown(Tab(f"{query}&penetration=0.5", tab.storage)).plan
    assert len(quick_odds) == 1


def opened(name, **changes):
    return PLAN.from_json(json.loads((DATA / name).read_bytes()) | changes)


def test_every_format_of_the_save_opens():
    both = OwnPlan(
        True, deviations=False, bankroll=5000, hours=2.5, rounds_per_hour=80, max_bet=300
    )
    assert opened("plan-format-1.json") == both._replace(bets=Bets.parse("0,0:10,2:40"), min_bet=10)
    assert opened("plan-format-2.json") == both._replace(
        betting="paroli",
        flat_bet=50,
        bets=Bets.parse("0,1:20,2:40"),
        bets_before_sitting_out=Bets.parse("10,1:20,2:40"),
        rules=PRESETS["Downtown"],
    )


def test_limits_that_were_never_changed_in_format_1_do_not_change_its_bets():
    own = opened("plan-format-1.json", counting="0", flat_bet="5", maximum="500")
    assert own.inputs().placed_bets == Bets(5)


def test_imported_saves_replace_the_plan_on_show():
    tab = Tab("page=plan").do(Edit("hours", "3"))
    tab.app.visit.store.replace_all({})
    assert shown(tab.do(SavesReplaced())).fields["hours"] == "4"


def test_an_edit_leaves_what_another_tab_has_saved():
    tab = Tab("page=plan")
    other = Tab("page=plan", tab.storage).do(COUNT, Edit("3", "77"))
    expected = saved(other)._replace(flat_bet=5000, bankroll=9000)
    assert saved(tab.do(Edit("flat_bet", "5000"), Edit("bankroll", "9000"))) == expected
