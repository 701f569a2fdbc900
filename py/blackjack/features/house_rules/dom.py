"""The Rules panel."""

from blackjack.features.house_rules.panel import RulesView
from blackjack.web.dom import add_section, keeping_focus, write
from blackjack.widgets.job_progress_dom import JobProgress
from blackjack.widgets.rules_form_dom import RulesForm

HTML = """
<p id="house-edge" role="status"></p>
<div id="rules-work" class="work" hidden></div>
<p id="rules-note" class="hint"></p>
<form id="rules-form" novalidate></form>
<details id="rules-terms">
  <summary>What these rules mean</summary>
  <dl>
    <dt>House edge</dt><dd>The share of your bets that the casino wins in the long run.</dd>
    <dt>Soft 17</dt><dd>A 17 in which an ace counts as 11, such as an ace and a 6.</dd>
    <dt>Hard total</dt><dd>A total in which no ace counts as 11.</dd>
    <dt>Hole card</dt><dd>The dealer's face-down card. Without one, the dealer takes a second card
      only after you have played.</dd>
    <dt>Surrender</dt><dd>Giving up your hand for half your bet. Late surrender comes after the
      dealer has checked for Blackjack, and early surrender before.</dd>
    <dt>Resplit</dt><dd>To split again when a split hand makes another pair.</dd>
    <dt>Original bets only</dt><dd>If the dealer draws a Blackjack, you get back the extra chips
      that you put on doubles and splits.</dd>
    <dt>Share dealt</dt><dd>0.75 shuffles once three quarters of the cards are gone, and 0 shuffles
      after every round.</dd>
  </dl>
</details>"""
add_section("rules", "panel", "Rules", HTML)

form, work = RulesForm("rules-form"), JobProgress("rules-work")


def draw(view: RulesView) -> None:
    with keeping_focus("rules", "playc-hit", "playc-decline", "play-control"):
        form.draw(view.form, view.locked)
        work.draw(view.stopped_work)
    write("house-edge", view.edge)
    if view.locked:
        write("rules-note", "You can change the rules when this round is over.")
    else:
        write("rules-note", "Changing a rule shuffles the cards.")
