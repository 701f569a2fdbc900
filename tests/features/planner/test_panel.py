import json
from dataclasses import replace
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack.app.actions import SavesReplaced
from blackjack.app.services import counting_jobs
from blackjack.coaching.plan import PLAN, READERS, OwnPlan
from blackjack.counting import Bets, plan, wording
from blackjack.counting.counting_odds import preset_counting_odds
from blackjack.features.chart.panel import ShowIndices
from blackjack.features.planner.panel import Edit, SharePlan, SitOut, Suggest
from blackjack.rules import PRESETS, Rules
from blackjack.widgets.grid import Point
from blackjack.widgets.rules_form import SetRule
from tests.app.tab import Tab
from tests.helpers import DATA


def shown(tab):
    return tab.panels["plan"]


def saved(tab):
    return tab.app.visit.store.get(PLAN)


def sentence(rules, bets, **others):
    return wording.trip_in_words(plan(rules, bets, **{"bankroll": 1000} | others))


def test_a_tourist_is_answered_at_once_and_remembered():
    tab = Tab("page=plan")
    assert shown(tab).answer.sentence == sentence(Rules(), 25)
    tab.do(Edit("flat_bet", "50"), Edit("hours", "2,5"), Edit("bankroll", "2,000"))
    tab.do(SetRule("plan-rules", "preset", "Downtown"))
    expected = sentence(PRESETS["Downtown"], 50, hours=2.5, bankroll=2000)
    assert shown(tab).answer.sentence == expected
    assert shown(tab).fields["bankroll"] == "2,000"
    assert not tab.workers
    assert shown(Tab(urlencode(tab.address))).answer.sentence == expected
    assert shown(Tab("page=plan", tab.storage)).fields["flat_bet"] == "50"


def test_a_counter_edits_sits_out_and_takes_a_suggestion():
    tab = Tab("page=plan").do(Edit("counting", "1"), Edit("6", "100"), SitOut(True))
    assert tab.address["bets"] == str(saved(tab).bets) == "0,1:10,2:20,3:40,4:80,6:100"
    assert shown(tab).answer.sentence == sentence(Rules(), tab.address["bets"], deviations=True)
    assert shown(tab).answer.rows[0] == ("26.6%", "−0.28%")
    tab.do(SitOut(False), Suggest())
    assert "no safe spread wins" in shown(tab).suggestion
    tab.do(Edit("bankroll", "20000"), Edit("maximum", "200"), Suggest(), SharePlan())
    assert (shown(tab).fields["0"], shown(tab).fields["6"]) == ("10", "200")
    assert shown(Tab(tab.browser.clipboard)).answer == shown(tab).answer


def test_a_link_is_shown_whole_but_only_edits_are_saved():
    tab = Tab("page=plan&bets=0,-4:10,8:90&hours=x&decks=2&surrender=0")
    assert "hours must be a number" in tab.notice
    assert shown(tab).rows == range(-5, 9)
    assert shown(tab).answer.sentence == sentence(PRESETS["Downtown"], "0,-4:10,8:90")
    assert saved(tab) == OwnPlan()
    assert saved(tab.do(Edit("hours", "3"))) == OwnPlan(hours=3)
    tab.app.visit.store.replace_all({})
    assert shown(tab.do(SavesReplaced())).fields["hours"] == "4"


@pytest.mark.parametrize(
    ("edits", "message"),
    [
        ([Edit("flat_bet", "5000")], "A bet of 5,000 is more than the bankroll of 1,000."),
        ([Edit("hours", "1e999")], "Hours must be a number"),
        ([Edit("hours", "")], 'Hours must be a number from 0.1 to 100,000, not "".'),
        ([Edit("counting", "1"), Edit("2", "-1")], "A bet must be a whole number from 0"),
        ([Edit("counting", "1"), Edit("minimum", "600"), Suggest()], "its maximum of 500."),
    ],
)
def test_bad_input_is_named_and_the_last_good_plan_stays(edits, message):
    tab = Tab("page=plan").do(*edits)
    assert message in " ".join(shown(tab).wrong.values())
    assert not shown(tab.reloaded()).wrong


def test_a_fault_in_a_hidden_field_does_not_hide_the_answer():
    assert not shown(Tab("page=plan").do(Edit("flat_bet", ""), Edit("counting", "1"))).wrong


TEXTS = st.sampled_from(["", "0", "1", "7", "0.1", "999999", "100000", "nan"])
FIELDS = st.sampled_from([*(name for name in READERS if name != "bets"), "-2", "0", "6"])
ACTIONS = st.one_of(
    st.builds(Edit, FIELDS, TEXTS),
    st.builds(SitOut, st.booleans()),
    st.builds(Suggest),
    st.sampled_from(["0", "0.85"]).map(lambda text: SetRule("plan-rules", "penetration", text)),
)


@settings(max_examples=15)
@given(st.lists(ACTIONS, min_size=4, max_size=10))
def test_whatever_is_done_the_address_gives_the_same_answer(actions):
    tab = Tab("page=plan&bets=10,2:40").do(*actions)
    assert shown(tab).answer or shown(tab).wrong
    if not shown(tab).wrong:
        assert shown(Tab(urlencode(tab.address))).answer == shown(tab).answer


def test_other_rules_are_worked_out_once_with_progress_and_cancel(monkeypatch):
    def quickly(rules):
        yield from (0.25, 0.5)
        return replace(preset_counting_odds(Rules()), rules=rules)

    monkeypatch.setattr(counting_jobs, "counting_odds_steps", quickly)
    tab = Tab("page=plan&decks=5")
    assert (shown(tab).answer, shown(tab).work.progress) == (None, 0)
    assert shown(tab.do(shown(tab).work.action).finish_jobs()).work.progress is None
    assert shown(tab.do(shown(tab).work.action).finish_jobs()).answer
    again = Tab("page=plan&decks=5&penetration=0.5", tab.storage)
    assert shown(again).answer
    assert not again.workers


def test_the_chart_shows_the_indices():
    tab = Tab("table=casino").open("chart")
    assert not any(style.note for style in tab.panels["chart"].grid.cell_styles.values())
    view = tab.do(ShowIndices("best"), Point("chart-grids", ("hard", "12", 4))).panels["chart"]
    assert sum(len(style.note.split()) for style in view.grid.cell_styles.values()) == 17
    assert ". By the count: hit below 0." in view.grid.readout
    assert view.ranked[:2] == (
        "Insure from +3",
        "Hard 16 v 10: stand from 0 if you may not surrender",
    )
    cell_styles = tab.do(ShowIndices("all")).panels["chart"].grid.cell_styles
    assert cell_styles["hard", "16", 10].note.split() == ["H<-3", "s≥0"]


def test_the_first_format_of_the_save_opens():
    own = PLAN.from_json(json.loads((DATA / "plan-format-1.json").read_bytes()))
    assert own == OwnPlan(True, 25, Bets.parse("0,0:10,2:40"), False, 5000, 2.5, 80, 10, 300)


def test_an_edit_leaves_what_another_tab_has_saved():
    tab = Tab("page=plan")
    other = Tab("page=plan", tab.storage).do(Edit("counting", "1"), Edit("3", "77"))
    expected = saved(other)._replace(flat_bet=5000, bankroll=9000)
    assert saved(tab.do(Edit("flat_bet", "5000"), Edit("bankroll", "9000"))) == expected


def test_the_link_to_the_page_on_show_keeps_the_chosen_rules():
    tab = Tab("page=plan").do(SetRule("plan-rules", "preset", "Downtown")).go("page=plan")
    assert (shown(tab).rules.preset, len(tab.browser.history)) == ("Downtown", 1)


def test_bets_stay_when_no_suggestion_wins():
    tab = Tab("page=plan").do(Edit("counting", "1"), Edit("4", "120"))
    before = shown(tab)
    after = shown(tab.do(Suggest()))
    assert "no safe spread wins" in after.suggestion
    assert after._replace(suggestion="") == before
