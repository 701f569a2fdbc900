"""The Rules panel and its form."""

import pytest

from blackjack.rules import Rules
from blackjack.widgets.rules_form import SetRule
from tests.app.tab import Tab


def choose(tab, name, text, **set_aside):
    return tab.do(SetRule("rules-form", name, text, set_aside)).table.next_table.rules


@pytest.mark.parametrize("surrender", ["1", "0"])
def test_late_surrender_comes_back_as_it_was_with_the_hole_card(surrender):
    tab = Tab(f"table=casino&coach=off&surrender={surrender}").open("rules")
    before = tab.table.next_table.rules
    assert not choose(tab, "hole-card", "0").surrender
    assert choose(tab, "hole-card", "1", surrender=surrender) == before


def test_after_a_reload_late_surrender_comes_back_by_default():
    tab = Tab("table=casino&coach=off&hole-card=0").open("rules")
    assert choose(tab, "hole-card", "1") == Rules()


@pytest.mark.parametrize("text", ["1500", "0.9", "", "half"])
def test_nothing_of_a_refused_value_is_kept(text):
    tab = Tab("table=casino&coach=off").open("rules")
    assert choose(tab, "penetration", text) == tab.reloaded().table.next_table.rules == Rules()
    assert "Share dealt" in tab.notice


def test_the_form_sets_a_table_where_a_natural_takes_only_the_first_bet():
    tab = Tab("table=casino&preset=strip-6-5&cards=8,T,8,3,9,8,T,A").open("rules")
    assert tab.panels["rules"].edge.endswith("costs about 20 chips for each 1,000 bet.")
    assert tab.panels["rules"].form.unavailable == ("original-bets-only",)
    choose(tab, "hole-card", "0")
    choose(tab, "original-bets-only", "1")
    assert tab.press("deal split double hit").table.bankroll == 990
