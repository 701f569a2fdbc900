"""Presses and links, at the five tables."""

import pytest

from blackjack.app.actions import Choose, Confirm, OpenDialog
from blackjack.app.table.actions import BetTool, Chip, Press, TableButton, TypeBet
from blackjack.rules import CASINO, PRESETS, Move, Phase, Rules
from blackjack.rules.events import CardDealt, HoleCardTurned
from blackjack.widgets.rules_form import SetRule
from tests.app.tab import SmallStorage, Tab
from tests.helpers import saved, sit


def with_casino(cards, moves=""):
    storage = SmallStorage()
    storage.texts["casino"] = saved(sit(CASINO, cards, moves))
    return storage


def test_a_broke_player_starts_again_with_nothing_left_of_the_last_game():
    tab = Tab("table=casino&coach=off&cards=9,T,9,A/9,T,9,A/9,T,9,7")
    tab.do(TypeBet("500")).press("deal").do(TypeBet("400")).press("deal")
    tab.do(TypeBet("200")).press("deal")
    assert tab.notice == "A bet of 200 is more than your 100 chips."
    assert tab.do(Press(BetTool.CLEAR)).press("deal").notice == "Tap a chip, or type a bet."
    tab.do(Press(Chip(500))).press("deal reset").answer(True)
    assert tab.table.remark == "You are out of chips."
    tab.do(Press(TableButton.RESTART))
    assert (tab.table.bankroll, tab.table.remark) == (1000, "")


def test_reset_asks_before_it_costs_chips():
    tab = Tab("table=casino&coach=off&cards=T,9,6,9").press("deal reset")
    assert "10 chips" in tab.view.question.text
    assert tab.answer(False).table.phase is Phase.PLAYER
    assert (
        tab.press("reset").answer(True).table.remark == "You gave up the round, and lose 10 chips."
    )


@pytest.mark.parametrize(
    "query",
    [
        "table=classic&cards=T,2,T,3,2,T",
        "table=minimal&cards=T,T,2,3,2,T",
        "cards=T,T,2,T,7,3,2,T&table=duel",
    ],
)
def test_reset_while_the_dealer_draws_does_not_turn_a_win_into_a_loss(query):
    tab = Tab(f"{query}&pace=650").press("deal stand")
    assert tab.table.phase is Phase.DEALER
    table = tab.press("reset").table
    assert (table.phase, table.record.wins, table.record.losses) == (Phase.IDLE, 1, 0)


def test_classic_says_once_why_its_dealer_draws_between_your_hits():
    stacks = "cards=2S,2H,3S,3H,4S,4H,5S,5H/2S,2H,3S,3H,4S,4H"
    tab = Tab(stacks).press("deal")
    assert not tab.controls.explains_classic
    assert tab.press("hit").controls.explains_classic
    assert not tab.press("reset deal hit").controls.explains_classic


def test_a_speed_is_saved_and_replaces_a_links_pace():
    tab = Tab("table=minimal&pace=2000").do(Choose("speed", "instant"))
    assert tab.press("deal stand").table.phase is Phase.RESOLVED
    assert "pace" not in tab.address
    tab.do(Choose("speed", "relaxed"))
    assert (tab.app.visit.pace, tab.reloaded().view.settings.speed) == (1100, "relaxed")


def test_an_answer_that_comes_after_the_round_gives_up_nothing():
    tab = Tab("table=casino&coach=off&pace=500&cards=T,9,T,9").press("deal stand reset")
    tab.wait(1).do(Confirm(True))
    assert (tab.table.banner, tab.table.bankroll) == ("You win 10 chips.", 1010)


def test_a_late_press_does_not_act_on_the_next_round():
    tab = Tab("table=minimal&pace=650&cards=TS,6H,9D,8C,KS").press("deal hit").wait(0.45)
    assert not tab.controls.buttons["deal"].enabled
    assert tab.do(Press(Move.DEAL)).table.banner == "Dealer wins."
    assert tab.wait(0.6).press("deal").table.banner == ""

    tab = Tab("table=casino&coach=off&pace=650&bet=25&cards=T,9,6,9").press("deal surrender")
    assert tab.wait(0.2).do(Press(Chip(25))).controls.bet.text == "25"


def test_a_double_clicks_second_click_counts_only_on_the_same_button_and_hand():
    tab = Tab("table=casino&coach=off&cards=8,9,8,9,T,T")
    tab.tap(Press(Move.DEAL)).tap(Press(Move.HIT), twice=True).press("split")
    tab.tap(Press(Move.STAND)).tap(Press(Move.STAND), twice=True)
    assert (tab.table.active, tab.table.phase) == (1, Phase.PLAYER)
    tab.tap(Press(Move.STAND)).tap(Press(Chip(25)), twice=True)
    assert tab.tap(Press(Chip(5))).tap(Press(Chip(5)), twice=True).controls.bet.text == "20"


def test_the_dealer_steps_at_the_links_pace_and_each_event_is_drawn_once():
    tab = Tab("table=minimal&pace=500&cards=TS,9S,2H,3H,4H,5H,6H").press("deal stand")
    assert HoleCardTurned in map(type, tab.game.events)
    assert tab.wait(0.4).do(Press(Move.HIT)).cards("dealer") == "2H 3H"
    assert tab.game.events == ()
    [event] = tab.wait(0.1).game.events
    assert (type(event), tab.game.said) == (CardDealt, "Dealer draws four of hearts: 9.")
    assert tab.wait(1).table.banner == "Dealer wins."


def test_even_money_is_offered_by_name():
    tab = Tab("table=casino&cards=AS,AH,KD,KC").press("deal")
    assert tab.controls.buttons["insure"].label == "Even money"
    assert tab.press("insure").table.bankroll == 1010
    tab = Tab("table=casino&payout=6:5&cards=AS,AH,KD,KC").press("deal")
    assert tab.controls.buttons["insure"].label == "Insure"


def test_nothing_escapes_a_bad_hand():
    storage = with_casino("T T 6 T")
    hand = Tab("table=casino", storage).go("table=classic").go("table=casino").cards()
    tab = Tab("table=casino&decks=1&surrender=0&bet=500", storage)
    assert (tab.cards(), tab.table.bet) == (hand, 10)
    assert "when this round is over" in tab.notice
    assert tab.open("rules").panels["rules"].locked
    tab = tab.press("surrender reset").reloaded()
    assert (tab.table.bankroll, tab.table.shoe.left) == (995, 52)


def test_a_links_bet_counts_once_and_its_rules_are_announced():
    tab = Tab("table=casino&bet=500&decks=8", with_casino("A 9 K 9"))
    assert "changed your table's rules" in tab.notice
    assert tab.controls.bet.text == "500"
    assert tab.do(TypeBet("5")).play_rounds(1).reloaded().controls.bet.text == "5"


def test_rules_bring_a_fresh_shoe_and_travel_in_the_address():
    tab = Tab("table=casino&coach=off&cards=T,9,T,9").press("deal stand").open("rules")
    tab.do(SetRule("rules-form", "preset", "European"))
    assert tab.table.shoe == (312, 312, "just shuffled", True)
    assert "0.66" in tab.panels["rules"].edge
    tab.do(SetRule("rules-form", "penetration", "0.9"))
    assert "“Share dealt before a shuffle” must be" in tab.notice
    tab.do(SetRule("rules-form", "penetration", "0"))
    assert (tab.panels["rules"].form.preset, tab.notice) == ("Custom", "")
    assert tab.reloaded().table.table == tab.table.table


def test_a_links_cards_that_fewer_decks_cannot_deal_are_named_and_skipped():
    tab = Tab("table=casino&coach=off&cards=8S,7H,8S,TC/2S,3S,4S,5S").open("rules")
    tab.do(SetRule("rules-form", "decks", "1")).press("deal")
    assert "(8S) comes more often than one deck" in tab.notice
    assert tab.cards() == "2S 4S"


def test_each_table_keeps_its_round_and_back_returns_to_it():
    tab = Tab("cards=2S,TH,3S,9H").press("deal").go("table=minimal").press("deal")
    assert tab.reloaded().view.place.practice
    assert (tab.back().view.place.table, tab.cards()) == ("classic", "2S 3S")
    assert tab.storage.texts == {}


def test_the_last_table_is_remembered_and_practice_leaves_saves_alone():
    storage = Tab("table=minimal").press("deal").storage
    before = dict(storage.texts)
    tab = Tab("seed=1", storage)
    assert (tab.view.place.table, tab.table.phase) == ("minimal", Phase.IDLE)
    tab.play_rounds(1).go("table=duel").do(Choose("opponent", "random"))
    assert (tab.panels["agent"].opponent, storage.texts) == ("random", before)


def test_a_part_that_does_not_load_is_named_and_can_be_retried():
    tab = Tab()
    tab.browser.online = False
    assert "did not load" in tab.go("table=casino").notice
    assert tab.view.place.table == "classic"
    tab.browser.online = True
    assert (tab.go("table=casino").view.place.table, tab.notice) == ("casino", "")


def test_a_copied_link_deals_from_the_same_cards():
    tab = Tab("table=casino&coach=off&seed=3").play_rounds(6).do(Press(TableButton.SHARE))
    assert tab.controls.buttons["share"].label == "Copied"
    again = Tab(tab.browser.clipboard).play_rounds(1)
    assert (again.cards(), again.table.unseen) == (tab.cards(), tab.table.unseen)


def test_names_in_a_link_are_read_in_any_case_and_with_underscores():
    rules = Tab("table=casino&coach=off&hole_card=0&max_hands=2&Decks=2").table.table.rules
    assert (rules.hole_card, rules.max_hands, rules.decks) == (False, 2, 2)


def test_a_link_may_name_a_preset_and_the_address_then_follows_the_table():
    tab = Tab("table=casino&coach=off&preset=ATLANTIC+city&das=off")
    assert tab.table.table.rules == Rules(decks=8, soft17="stand", das=False)
    tab.open("rules").do(SetRule("rules-form", "preset", "Downtown"))
    assert tab.reloaded().table.table.rules == PRESETS["Downtown"]


def test_the_record_in_an_open_dialog_follows_the_table():
    tab = Tab("table=minimal&pace=100").press("deal stand").do(OpenDialog("settings"))
    assert tab.view.settings_dialog.record["Rounds"] == "0"
    assert tab.wait(2).view.settings_dialog.record["Rounds"] == "1"


@pytest.mark.parametrize(
    ("query", "page", "table"),
    [
        ("hole_card=0&max_hands=2&Decks=2", "play", "casino"),
        ("preset=european", "play", "casino"),
        ("bet=100", "play", "casino"),
        ("table=duel&decks=2", "play", "duel"),
        ("page=plan&decks=6", "plan", "classic"),
        ("lesson=double", "course", "classic"),
        ("day=2027-01-01", "daily", "classic"),
    ],
)
def test_a_link_opens_where_its_parameters_count(query, page, table):
    tab = Tab(query)
    assert (tab.view.place.page.name, tab.view.place.table, tab.notice) == (page, table, "")
    assert tab.reloaded().view.place == tab.view.place


def test_giving_up_is_not_asked_once_the_round_or_its_page_is_gone():
    tab = Tab("table=casino&coach=off&pace=650&cards=T,6,T,6,2,9").press("deal stand reset")
    assert tab.wait(0.7).view.question
    assert not tab.wait(6).view.question
    tab = Tab("page=plan", with_casino("T T 6 T")).go("table=casino").press("reset")
    assert not tab.back().view.question
