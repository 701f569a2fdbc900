"""The Rules panel."""

from blackjack.features.house_rules.panel import RulesView
from blackjack.web.dom import add_section, keeping_focus, write
from blackjack.widgets.rules_form_dom import RulesForm

HTML = """
<p id="house-edge" role="status"></p>
<form id="rules-form" novalidate></form>
<p class="hint">Rules change between rounds, and each change brings a fresh shoe.</p>"""
add_section("rules", "panel", "Rules", HTML)

form = RulesForm("rules-form")


def draw(view: RulesView) -> None:
    with keeping_focus("rules", "playc-hit", "playc-decline", "play-control"):
        form.draw(view.form, view.locked)
    write("house-edge", view.edge)
