"""Classic, Numbers and Minimal, links, and the switcher."""

import re

import pytest
from playwright.sync_api import expect

from blackjack.play.sitting import Sitting
from blackjack.rules import CLASSIC, Move
from tests.helpers import reference, settle
from tests.web.driving import SNAPSHOT, double_click, press, ready, snapshot, stored, switch

REPLAY = f"""(rounds) => rounds.map((moves) => moves.map((move) => {{
  const button = document.getElementById(`playc-${{move === "deal" ? "start" : move}}`);
  if (button.disabled || !button.checkVisibility()) throw new Error(`cannot ${{move}}`);
  button.click();
  return ({SNAPSHOT})();
}}))"""


def replay(visit, table, recorded, moves):
    cards = "/".join(round["cards"].replace(" ", ",") for round in recorded)
    return visit(f"table={table}&cards={cards}").evaluate(REPLAY, moves)


def test_every_recorded_classic_round_matches_step_by_step(visit):
    recorded = reference("classic-rounds")
    moves = [[step["move"] for step in round["steps"]] for round in recorded]
    for round, shown in zip(recorded, replay(visit, "classic", recorded, moves), strict=True):
        for step, page in zip(round["steps"], shown, strict=True):
            over = step["message"] is not None
            dealer = step["dealer"] if over else "??" + step["dealer"][2:]
            assert page.pop("started") != over
            assert page.pop("phase") == ("resolved" if over else "player")
            assert (page.pop("result") is not None) == over
            assert page | {"move": step["move"]} == step | {"dealer": dealer}


@pytest.mark.parametrize("table", ["numbers", "minimal"])
def test_every_recorded_round_matches(visit, table):
    recorded = reference(f"{table}-rounds")
    moves = [["deal", *round["moves"]] for round in recorded]
    for round, (*_, page) in zip(recorded, replay(visit, table, recorded, moves), strict=True):
        assert page["result"] == round["result"]
        assert int(page["play_points"]) == round["player_total"]
        assert int(page["deal_points"]) == round["dealer_total"]
        cards, hits = round["cards"].split(), round["moves"].count("hit")
        mine = [0, *range(2, 2 + hits)] if table == "numbers" else [0, 1, *range(4, 4 + hits)]
        assert page["player"].split() == [cards[place] for place in mine]
        assert page["dealer"].split() == [c for place, c in enumerate(cards) if place not in mine]


def test_a_first_visit_is_the_original_page_and_hides_the_face_down_card(visit):
    page = visit("cards=TH,QC,9S,8D")
    expect(page.locator("#deal-data")).to_have_text("STAND Dealer's hand: ?")
    expect(page.locator("#play-data")).to_have_text("STAND Your hand: 0")
    expect(page.locator("#play-control :is(input, button):visible")).to_have_value("Play!")
    expect(page.locator("#notice")).to_be_empty()
    press(page, "deal")
    expect(page.locator("#deal-first .back")).to_have_text("?")
    expect(page.locator("#play-cards .bj-card").first).to_have_text("10♥")
    assert not re.search("QC|queen|♣", page.locator("main").inner_html())
    press(page, "stand")
    expect(page.locator("#deal-first.show[data-card=QC] .front")).to_have_text("Q♣")


def dealt_in(page, rounds):
    dealt = []
    for _ in range(rounds):
        press(page, "deal")
        if snapshot(page)["started"]:
            press(page, "stand")
        dealt.append((snapshot(page)["player"], snapshot(page)["dealer"]))
    return dealt


def test_a_seed_deals_as_in_cpython_and_a_copied_link_deals_the_same_cards(visit):
    sitting, expected = Sitting(CLASSIC, 12345678901234567890), []
    for _ in range(3):
        sitting.deal()
        if sitting.round.in_progress:
            sitting.round = settle(sitting.round.play(Move.STAND))
        expected.append((str(sitting.round.hand), str(sitting.round.dealer)))
    page = visit("seed=12345678901234567890", permissions=["clipboard-read", "clipboard-write"])
    assert dealt_in(page, 3) == expected
    page.locator("#share").click()
    expect(page.locator("#share")).to_have_text("Copied")
    page.goto(page.evaluate("navigator.clipboard.readText()") + "&pace=0")
    assert dealt_in(ready(page), 1) == expected[-1:]


def test_a_double_click_makes_no_unintended_move(visit):
    page = visit("cards=2S,TH,3S,9H,4S,5S/AS,9D,KS,9C/2C,3C,4C,5C")
    double_click(page, "start")  # Hit appears under the pointer
    assert snapshot(page)["player"] == "2S 3S"
    double_click(page, "hit")  # Hit was there all along
    assert snapshot(page)["player"] == "2S 3S 4S 5S"
    double_click(page, "stand")  # Play! appears
    assert snapshot(page)["message"] == "Dealer wins with 19 points!"
    double_click(page, "start")  # the round ends at once, and Play! is back
    assert snapshot(page)["message"] == "Player wins with a Blackjack!"


def test_bad_parameters_are_named_as_text_and_the_page_deals_at_random(visit):
    page = visit("cards=<img%09src=x>&seed=<b>x</b>&pace=0&theme=plaid&unknown=1")
    for part in ('cards, "<img" is not a card', "<b>x</b>", "plaid"):
        expect(page.locator("#notice")).to_contain_text(part)
    expect(page.locator("#notice :is(img, b)")).to_have_count(0)
    page.get_by_label("Dismiss").click()
    expect(page.locator("#notice")).to_be_empty()
    assert dealt_in(page, 2) != dealt_in(visit(), 2)


def test_the_switcher_keeps_python_and_each_round_and_back_follows(visit):
    page = visit("cards=2S,TH,3S,9H")
    page.evaluate("window.samePage = true")
    press(page, "deal")
    classic = snapshot(page)
    switch(page, "minimal")
    assert "table=minimal" in page.url
    press(page, "deal")
    minimal = snapshot(page)
    page.go_back()
    expect(page.locator("#playc-start")).to_have_value("Play!")
    assert snapshot(page) == classic
    page.go_forward()
    expect(page.locator("#score")).to_have_text("Round 1")
    assert snapshot(page) == minimal
    expect(page.locator("#help-table")).to_contain_text("fewer than 15 cards")
    expect(page.locator("#practice")).to_be_visible()
    assert page.evaluate("window.samePage")
    assert "seed=" in page.url, "a reload would leave practice"
    assert stored(page) == {}
